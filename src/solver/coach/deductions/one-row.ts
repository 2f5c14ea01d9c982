import type { Peg } from '../../../engine/code.js';
import { linkOf, ofColour, possible, type Reading, type Rule, sure, sureWhites } from './claims.js';
import { countOf, isOpen, isPossible, type Known } from './known.js';
import type { Claim, Copy, Counted, Link } from './types.js';

/** All the rows that scored none share one argument. */
function scoredNone(rows: readonly Reading[], of: 'keys' | 'blacks'): Rule {
  const empty = rows.filter((row) => row[of].total === 0);
  return (known) => {
    const cited = empty.filter((row) => row[of].claims.some((claim) => isOpen(known, claim)));
    const lacks = cited.flatMap((row): readonly Claim[] => row[of].claims);
    return linkOf(known, cited, { kind: `no-${of}` }, { lacks });
  };
}

function ruledOut(known: Known, row: Reading, of: Counted): Claim[] {
  return of === 'missing' ? [] : row[of].claims.filter((claim) => !isPossible(known, claim));
}

/** Just enough claims can still be true. */
function needed(row: Reading, of: Counted): Rule {
  return (known) => {
    const claims = possible<Claim>(known, row[of].claims);
    if (claims.length !== row[of].total) return undefined;
    const reason = { kind: 'needed', of, claims, ruledOut: ruledOut(known, row, of) } as const;
    return linkOf(known, [row], reason, { has: claims });
  };
}

/** Enough claims are known to be true. */
function spent(row: Reading, of: Counted): Rule {
  return (known) => {
    const claims = sure<Claim>(known, row[of].claims);
    if (claims.length !== row[of].total || claims.length === 0) return undefined;
    return linkOf(known, [row], { kind: 'spent', of, claims }, { lacks: row[of].claims });
  };
}

/** The other colours cannot make up the score. */
function among(row: Reading, of: 'keys' | 'blacks'): Rule {
  return (known) => {
    const claims = possible<Claim>(known, row[of].claims);
    const spare = claims.length - row[of].total;
    if (spare <= 0) return undefined;
    const has = row.colours.map((peg) => ({ peg, nth: ofColour(claims, peg).length - spare }));
    const reason = { kind: 'among', of, claims, ruledOut: ruledOut(known, row, of) } as const;
    return linkOf(known, [row], reason, { has });
  };
}

/** So many pegs of a colour would be more than the score allows. */
function over(row: Reading, of: 'keys' | 'missing'): Rule {
  const { claims, total } = row[of];
  const byColour = [...new Set(claims.map(({ peg }) => peg))].map(
    (peg) => [peg, ofColour(claims, peg)] as const,
  );
  return (known) => {
    const held = sure(known, claims);
    if (held.length >= total) return undefined;
    const excesses = byColour.flatMap(([peg, own]) => {
      const besides = held.filter((copy) => copy.peg !== peg);
      const extra = own[total - besides.length];
      if (!extra || !isOpen(known, extra)) return [];
      return [[...besides, ...own.filter(({ nth }) => nth <= extra.nth)]];
    });
    const lacks = excesses.map((excess) => excess.at(-1) as Copy);
    return linkOf(known, [row], { kind: 'over', of, excesses }, { lacks });
  };
}

type WhiteKind = Extract<Link['reason'], { whites: unknown }>['kind'];

/** What would earn the row one more white key, for a colour that has earned it none so far. */
const WHITE_IF: Record<WhiteKind, (known: Known, row: Reading, peg: Peg) => Claim[]> = {
  'white-if-in': (known, { blacks }, peg): Copy[] =>
    possible(known, ofColour(blacks.claims, peg)).length === 0 ? [{ peg, nth: 1 }] : [],
  'white-if-moved': (known, { blacks, pegs }, peg) => {
    // A colour that is placed elsewhere would seem to move, where in truth it has a second peg.
    if (known.placed.some((placed, slot) => placed === peg && pegs[slot] !== peg)) return [];
    const right = possible(known, ofColour(blacks.claims, peg));
    return (known.min[peg] as number) >= right.length ? right : [];
  },
  'white-if-elsewhere': (known, { pegs }, peg) =>
    (known.max[peg] as number) <= countOf(pegs, peg)
      ? pegs.flatMap((other, slot) => (other === peg ? [] : { peg, slot }))
      : [],
};

function noWhiteLeft(row: Reading, kind: WhiteKind): Rule {
  return (known) => {
    const whites = sureWhites(known, row);
    if (whites.length !== row.keys.total - row.blacks.total) return undefined;
    const claims = row.colours
      .filter((peg) => ofColour(whites, peg).length === 0)
      .flatMap((peg) => WHITE_IF[kind](known, row, peg));
    const shown = kind === 'white-if-moved' ? { has: claims } : { lacks: claims };
    const seen = { claims: sure(known, row.keys.claims), ruledOut: ruledOut(known, row, 'blacks') };
    return linkOf(known, [row], { kind, whites, ...seen }, shown);
  };
}

/** The easiest first. */
export function oneRowRules(rows: readonly Reading[]): Rule[] {
  const scored = rows.filter(({ keys }) => keys.total > 0);
  const each = (rule: (row: Reading) => Rule | Rule[]): Rule[] => scored.flatMap(rule);
  return [
    scoredNone(rows, 'keys'),
    ...each((row) => [needed(row, 'blacks'), needed(row, 'keys')]),
    scoredNone(scored, 'blacks'),
    ...each((row) => [spent(row, 'keys'), spent(row, 'blacks')]),
    ...each((row) => [among(row, 'keys'), among(row, 'blacks')]),
    ...each((row) => [needed(row, 'missing'), spent(row, 'missing')]),
    ...each((row) => (Object.keys(WHITE_IF) as WhiteKind[]).map((kind) => noWhiteLeft(row, kind))),
    ...each((row) => [over(row, 'keys'), over(row, 'missing')]),
  ];
}
