// Checks a step against every code, on the engine's scorer and with none of the coach's reasoning.
import { fits } from '../../../src/engine/score.js';

const pegsByCode = new Map();

function pegsOf(code) {
  if (!pegsByCode.has(code)) {
    pegsByCode.set(
      code,
      [...code].map((digit) => Number.parseInt(digit, 16)),
    );
  }
  return pegsByCode.get(code);
}

function holds(code, claim) {
  const pegs = pegsOf(code);
  return 'slot' in claim
    ? pegs[claim.slot] === claim.peg
    : pegs.reduce((count, peg) => count + Number(peg === claim.peg), 0) >= claim.nth;
}

export function isTrueOf(code, { kind, peg, slot, count }) {
  if (kind === 'out') return !holds(code, { peg, nth: 1 });
  if (kind === 'in') return holds(code, { peg, nth: count });
  return holds(code, { peg, slot }) === (kind === 'is');
}

const meets = (code, { has, lacks }) =>
  has.every((claim) => holds(code, claim)) && !lacks.some((claim) => holds(code, claim));

const nameOf = ({ peg, slot, nth }) => `${peg} ${slot} ${nth}`;
const isAmong = (some, claims) => some.every((claim) => claims.map(nameOf).includes(nameOf(claim)));
const copiesOf = (code) =>
  pegsOf(code).map((peg, at, pegs) => ({
    peg,
    nth: pegs.slice(0, at + 1).filter((other) => other === peg).length,
  }));

/** The pegs of `code` that a score of this guess counts. */
function counted(code, { guess }, of) {
  const claims =
    of === 'blacks' ? pegsOf(code).map((peg, slot) => ({ peg, slot })) : copiesOf(code);
  return claims.filter((claim) => holds(guess, claim) === (of !== 'missing'));
}

function whitesOf(code, row) {
  const blacks = counted(code, row, 'blacks');
  return counted(code, row, 'keys').filter(
    ({ peg, nth }) => nth > blacks.filter((place) => place.peg === peg).length,
  );
}

function totalOf({ guess, score: { black, white } }, of) {
  const keys = black + white;
  return { blacks: black, whites: white, keys, missing: guess.length - keys }[of];
}

const always = (codes, claims) => codes.every((code) => meets(code, { has: claims, lacks: [] }));
const never = (codes, claims) => codes.every((code) => meets(code, { has: [], lacks: claims }));
const only = (codes, claims, pick) => codes.every((code) => isAmong(pick(code), claims));
const isIn = (row, claims, wanted = true) =>
  claims.every((claim) => holds(row.guess, claim) === wanted);

const isLeft = ({ of, claims, ruledOut }, [row], codes) =>
  never(codes, ruledOut) && only(codes, claims, (code) => counted(code, row, of));

const areWhites = ({ whites, claims, ruledOut }, [row], codes) =>
  never(codes, ruledOut) &&
  whites.length === row.score.white &&
  always(codes, claims) &&
  codes.every((code) => isAmong(whites, whitesOf(code, row)));

function addsUp({ besides }, [first, second], codes) {
  const excess = totalOf(first, 'keys') + totalOf(second, 'keys') - first.guess.length;
  const isOnSide = (side) => (copy) => isIn(first, [copy], side) && isIn(second, [copy], side);
  return (
    excess + besides.length === 0 &&
    always(codes, besides) &&
    besides.every(isOnSide(false)) &&
    only(codes, [], (code) => copiesOf(code).filter(isOnSide(true)))
  );
}

const isBesides = ({ besides }, [first, second], codes) =>
  always(codes, besides) && isIn(second, besides) && isIn(first, besides, false);

/** Whether what each reason says is true, of the codes that fit what was known before it. */
export const REASONS = {
  'no-keys': (_, rows) => rows.every((row) => totalOf(row, 'keys') === 0),
  'no-blacks': (_, rows) => rows.every((row) => row.score.black === 0),
  'last-colour': ({ used }, _, codes, { has }) => always(codes, [...used, ...has]),
  'no-slot': ({ claims, filled }, _, codes, { lacks }) =>
    never(codes, lacks) &&
    always(codes, filled) &&
    only(codes, claims, (code) => pegsOf(code).map((peg, slot) => ({ peg, slot }))) &&
    lacks.every(({ peg, nth }) => claims.filter((place) => place.peg === peg).length === nth - 1),
  'last-slots': ({ claims }, _, codes) => always(codes, claims),
  'code-full': ({ claims }, _, codes) => always(codes, claims) && only(codes, claims, copiesOf),
  'code-needs': ({ claims }, _, codes) => only(codes, claims, copiesOf),
  needed: (reason, rows, codes) =>
    reason.claims.length === totalOf(rows[0], reason.of) && isLeft(reason, rows, codes),
  among: isLeft,
  spent: ({ of, claims }, [row], codes) =>
    claims.length === totalOf(row, of) &&
    always(codes, claims) &&
    isIn(row, claims, of !== 'missing'),
  over: ({ of, excesses }, [row]) =>
    excesses.every(
      (claims) => claims.length > totalOf(row, of) && isIn(row, claims, of !== 'missing'),
    ),
  'white-if-in': areWhites,
  'white-if-moved': areWhites,
  'white-if-elsewhere': areWhites,
  swap: (_, [first, second]) =>
    first.score.black === second.score.black &&
    [...first.guess].filter((peg, slot) => peg !== second.guess[slot]).length === 1,
  lead: (reason, [first, second], codes) => {
    const { of, claims, ruledOut, besides } = reason;
    const own = (code) => counted(code, first, of).filter((claim) => !holds(second.guess, claim));
    return (
      claims.length === totalOf(first, of) - totalOf(second, of) + besides.length &&
      isBesides(reason, [first, second], codes) &&
      never(codes, ruledOut) &&
      only(codes, claims, own)
    );
  },
  within: (reason, rows, codes) =>
    totalOf(rows[0], reason.of) + reason.besides.length === totalOf(rows[1], reason.of) &&
    isBesides(reason, rows, codes) &&
    isIn(rows[1], reason.claims) &&
    isLeft(reason, rows, codes),
  'add-up': addsUp,
};

function isClashTrue(clash, rows, codes) {
  if (clash.kind === 'codes') {
    return (
      clash.codes.length <= 4 &&
      String(clash.codes.map(({ code }) => code)) === String(codes) &&
      clash.codes.every(({ code, row }) => !fits(code, rows[row]))
    );
  }
  const { kind, of, claims } = clash;
  const row = rows[clash.row];
  const pick = (code) => (of === 'whites' ? whitesOf(code, row) : counted(code, row, of));
  return kind === 'few'
    ? claims.length < totalOf(row, of) && only(codes, claims, pick)
    : claims.length > totalOf(row, of) && codes.every((code) => isAmong(claims, pick(code)));
}

function isSettled({ placed, usedUp }, code) {
  const places = pegsOf(code).map((peg, slot) => ({ peg, slot }));
  const spent = places.filter(({ peg }) => usedUp.includes(peg));
  return isAmong(placed, places) && isAmong(spent, placed);
}

/** What is wrong with a step, if anything. `allowed` are the codes that fit the facts shown before it. */
export function faultsOf(step, rows, allowed) {
  const { rows: cited, links, supposition } = step;
  const alike = supposition?.alike ?? [];
  const facts = supposition ? step.facts.slice(0, 1) : step.facts;
  const denied = allowed.filter((code) => !facts.every((fact) => isTrueOf(code, fact)));
  const checks = {
    helps: facts.length > 0 && facts.every(({ kind }) => ['out', 'in', 'is', 'not'].includes(kind)),
    follows: !denied.some((code) => cited.every((row) => fits(code, rows[row]))),
    arguesEachFact:
      JSON.stringify([...facts, ...alike.flatMap((other) => other.facts)]) ===
      JSON.stringify(step.facts),
    alikeHold: alike.every(
      (other) =>
        String(other.rows) === String(cited) && faultsOf(other, rows, allowed).length === 0,
    ),
    findsOrRulesOut: links.every(({ has, lacks }) => has.length === 0 || lacks.length === 0),
    isShort: links.length <= (supposition ? 4 : 3),
    citesItsRows: links.every((link) => link.rows.every((row) => cited.includes(row))),
  };
  let codes = supposition ? allowed.filter((code) => meets(code, supposition.supposed)) : allowed;
  if (supposition) checks.supposesTheOpposite = String(codes) === String(denied);
  const settles = (at) => codes.every((code) => isSettled(supposition.settled[at], code));
  for (const [at, link] of links.entries()) {
    if (supposition) checks[`settled ${at}`] = settles(at);
    const own = link.rows.map((row) => rows[row]);
    checks[`reason ${at}`] = REASONS[link.reason.kind](link.reason, own, codes, link);
    checks[`link ${at}`] = codes.every(
      (code) => meets(code, link) || !own.every((row) => fits(code, row)),
    );
    codes = codes.filter((code) => meets(code, link));
  }
  if (supposition) {
    checks.settled = settles(links.length);
    checks.clash = isClashTrue(supposition.clash, rows, codes);
  } else {
    const { has, lacks } = links.at(-1);
    checks.endsInItsFacts = has.length + lacks.length === facts.length;
    checks.boundsOnlyBefore = links
      .slice(0, -1)
      .every((link) => link.has.length === 0 && link.lacks.every(({ nth }) => nth > 1));
  }
  return Object.keys(checks).filter((name) => !checks[name]);
}
