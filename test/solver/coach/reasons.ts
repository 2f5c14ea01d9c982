// What each fact and each argument says, restated as claims about whole codes, for brute force.
import { expect } from 'vitest';
import { fits, scoreGuess } from '../../../src/engine/score.js';

/** A peg of a code, which is a hexadecimal digit, or of a list of pegs. */
export const pegOf = (peg) => (peg === 'a' ? 10 : Number(peg));

export function countIn(code, peg) {
  let count = 0;
  for (const other of code) if (pegOf(other) === peg) count++;
  return count;
}

const has = (code, pegs) => pegs.every((peg) => countIn(code, peg) >= countIn(pegs, peg));
const stands = (code, { slot, peg }) => pegOf(code[slot]) === peg;
const keysIn = ({ black, white }) => black + white;
const pegsOf = (code) => [...code].map(pegOf);

/** Lists of pegs, with each peg counted. */
function without(pegs, taken) {
  const left = [...pegs];
  for (const peg of taken) if (left.includes(peg)) left.splice(left.indexOf(peg), 1);
  return left;
}
const common = (a, b) => without(a, without(a, b));
const keyed = (code, { guess }) => common(pegsOf(code), pegsOf(guess));
const missed = (code, { guess }) => without(pegsOf(code), pegsOf(guess));
const rightIn = (code, { guess }) =>
  [...code].flatMap((peg, slot) => (peg === guess[slot] ? slot : []));
const whitened = (code, row) =>
  without(
    keyed(code, row),
    rightIn(code, row).map((slot) => pegOf(code[slot])),
  );

export function isTrueOf(code, fact) {
  switch (fact.kind) {
    case 'absent':
      return fact.pegs.every((peg) => countIn(code, peg) === 0);
    case 'holds':
      return has(code, fact.pegs);
    case 'made-of':
      return has(code, fact.pegs) && fact.pegs.length === code.length;
    case 'each-at-most':
      return fact.pegs.every((peg) => countIn(code, peg) <= fact.count);
    case 'placed':
      return fact.places.every((place) => stands(code, place));
    case 'barred':
      return !fact.places.some((place) => stands(code, place));
    case 'slot':
      return fact.pegs.includes(pegOf(code[fact.slot]));
    case 'exactly':
      return countIn(code, fact.peg) === fact.count;
    case 'at-least':
      return countIn(code, fact.peg) >= fact.count;
    case 'at-most':
      return countIn(code, fact.peg) <= fact.count;
  }
}

const all = (codes, claim) => codes.every(claim);

/** The known pegs earn all of the row's white keys, and any code that the fact denies earns more. */
function moreWhites({ codes, denied, row, whites }) {
  return (
    whites.length === row.score.white &&
    all(codes, (code) => has(whitened(code, row), whites)) &&
    all(denied, (code) => scoreGuess(code, row.guess).white > whites.length)
  );
}

/** How far the first row leads the second, in the keys that the pegs known for sure do not earn. */
function leadOf({ row, other, known, keys, net }) {
  const sure = known.counts.flatMap(({ peg, min }) => Array(min).fill(peg));
  const earned = (one) =>
    keys === 'black'
      ? known.placed.filter((peg, slot) => peg === pegOf(one.guess[slot])).length
      : keyed(sure, one).length;
  const count = (one) =>
    (keys === 'black' ? one.score.black : keysIn(one.score)) - (net ? earned(one) : 0);
  return { sure, lead: count(row) - count(other) };
}

function comparison(step) {
  const { codes, row, other, known, keys, pegs, slots } = step;
  const { sure, lead } = leadOf(step);
  const gains = (code) =>
    keys === 'black'
      ? rightIn(code, row).filter(
          (slot) => !rightIn(code, other).includes(slot) && !known.placed[slot],
        )
      : without(
          without(keyed(code, row), keyed(code, other)),
          without(keyed(sure, row), keyed(sure, other)),
        );
  const named = keys === 'black' ? slots : pegs;
  return (
    lead === step.lead &&
    lead === named.length &&
    all(codes, (code) => without(gains(code), named).length === 0)
  );
}

function totals({ codes, row, other, size, shared, besides }) {
  return (
    keysIn(row.score) + keysIn(other.score) === size - besides.length + shared.length &&
    all(codes, (code) => has(shared, common(keyed(code, row), keyed(code, other)))) &&
    all(codes, (code) => has(common(missed(code, row), missed(code, other)), besides))
  );
}

function supposition({ codes, cited, supposed, cases, listed, clash }) {
  const last = cited.at(-1);
  const left = codes.filter(
    (code) => isTrueOf(code, supposed) && cited.slice(0, -1).every((row) => fits(code, row)),
  );
  const count = (score) => (clash.keys === 'black' ? score.black : keysIn(score));
  const gap = (code) => Math.sign(count(scoreGuess(code, last.guess)) - count(last.score));
  expect(listed).toEqual(left.length > 4 ? [] : left);
  return (
    left.length === cases &&
    cases > 0 === (last !== undefined) &&
    all(
      left,
      (code) => !fits(code, last) && (!clash || gap(code) === (clash.too === 'many' ? 1 : -1)),
    )
  );
}

/** `codes` are those that the earlier facts allow, and `denied` those of them that the new fact does not. */
export const REASONS = {
  'last-colour': ({ known, slot }) => known.slots[slot].length === 1,
  'last-slots': ({ codes, pegs, slots }) =>
    pegs.length === slots.length &&
    all(
      codes,
      (code) =>
        has(code, pegs) &&
        [...code].every((peg, slot) => pegOf(peg) !== pegs[0] || slots.includes(slot)),
    ),
  'code-full': ({ known, size }) => known.counts.reduce((sum, { min }) => sum + min, 0) === size,
  'slots-left': ({ codes, size, peg, others }) =>
    all(codes, (code) => size - countIn(code, peg) <= others),
  'no-keys': ({ row }) => keysIn(row.score) === 0,
  'no-blacks': ({ row }) => row.score.black === 0,
  'all-keys': ({ row, size }) => keysIn(row.score) === size,
  'one-colour': ({ row, size, peg }) => countIn(row.guess, peg) === size,
  'keys-spent': ({ codes, row, pegs }) =>
    pegs.length === keysIn(row.score) && all(codes, (code) => has(keyed(code, row), pegs)),
  'keys-needed': ({ codes, row, pegs }) =>
    pegs.length === keysIn(row.score) && all(codes, (code) => has(pegs, keyed(code, row))),
  'missed-known': ({ codes, row, size, pegs }) =>
    pegs.length === size - keysIn(row.score) && all(codes, (code) => has(missed(code, row), pegs)),
  'missed-needed': ({ codes, row, size, pegs }) =>
    pegs.length === size - keysIn(row.score) && all(codes, (code) => has(pegs, missed(code, row))),
  'blacks-spent': ({ codes, row, slots }) =>
    slots.length === row.score.black && all(codes, (code) => has(rightIn(code, row), slots)),
  'blacks-needed': ({ codes, row, slots }) =>
    slots.length === row.score.black && all(codes, (code) => has(slots, rightIn(code, row))),
  'keys-short': ({ codes, row, peg, others }) =>
    all(codes, (code) => keyed(code, row).filter((one) => one !== peg).length <= others),
  'keys-over': ({ codes, row, pegs, besides }) =>
    all(codes, (code) => has(code, besides)) &&
    keyed([...pegs, ...besides], row).length > keysIn(row.score),
  'blacks-over': ({ codes, row, pegs }) =>
    all(
      codes,
      (code) =>
        !has(code, pegs) ||
        rightIn(code, row).filter((slot) => pegOf(code[slot]) === pegs[0]).length > row.score.black,
    ),
  'blacks-room': ({ codes, known, row, peg, slots, others }) =>
    known.slots.every((open, slot) => open.includes(peg) === slots.includes(slot)) &&
    all(
      codes,
      (code) =>
        !fits(code, row) ||
        rightIn(code, row).filter((slot) => slots.includes(slot) && pegOf(code[slot]) !== peg)
          .length >= others,
    ),
  'would-be-white': (step) =>
    moreWhites(step) &&
    all(
      step.codes,
      (code) =>
        rightIn(code, step.row).filter((slot) => pegOf(code[slot]) === step.peg).length <=
        step.right,
    ) &&
    all(step.denied, (code) => countIn(code, step.peg) >= step.count),
  'must-be-black': (step) =>
    moreWhites(step) && all(step.codes, (code) => countIn(code, step.peg) >= step.count),
  'white-elsewhere': (step) =>
    moreWhites(step) &&
    all(step.codes, (code) => countIn(code, step.peg) <= countIn(step.row.guess, step.peg)),
  'one-wrong': ({ codes, denied, row, slots, pegs }) =>
    slots.length === row.score.black + 1 &&
    all(codes, (code) => has(slots, rightIn(code, row))) &&
    all(codes, (code) =>
      pegs.every(
        (peg) =>
          countIn(code, peg) <=
          countIn(
            slots.map((slot) => row.guess[slot]),
            peg,
          ),
      ),
    ) &&
    all(denied, (code) => rightIn(code, row).length <= slots.length - 2),
  room: ({ codes, row, pegs, others, besides }) =>
    keysIn(row.score) - pegs.reduce((sum, peg) => sum + countIn(row.guess, peg), 0) === others &&
    all(codes, (code) => has(missed(code, row), besides)),
  'one-change': ({ row, other, slot, lead }) =>
    row.score.black - other.score.black === lead &&
    [...row.guess].every((peg, at) => (peg === other.guess[at]) === (at !== slot)),
  lead: comparison,
  tie: comparison,
  overlap: totals,
  'whole-code': totals,
  suppose: supposition,
};

export function isReasonTrue({ argument, fact, rows: indices, known }, rows, codes) {
  const cited = indices.map((index) => rows[index]);
  const [row, other] = cited;
  const denied = codes.filter((code) => !isTrueOf(code, fact));
  const size = known.slots.length;
  return REASONS[argument.kind]({
    ...argument,
    listed: argument.codes,
    codes,
    denied,
    cited,
    row,
    other,
    known,
    size,
  });
}
