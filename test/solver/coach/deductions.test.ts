import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../src/engine/rules.js';
import { fits } from '../../../src/engine/score.js';
import { symbolsOf } from '../../../src/engine/symbols.js';
import { LANGUAGES } from '../../../src/i18n/catalogues.js';
import { translatorFor } from '../../../src/i18n/translator.js';
import { deductions, findDeduction } from '../../../src/solver/coach/deductions/deduce.js';
import { learn, nothingKnown } from '../../../src/solver/coach/deductions/known.js';
import { deductionLines } from '../../../src/views/deductions/arguments.js';
import { everyCode, rowsFor, shapeOf } from '../plain.js';
import { positionsOf } from './positions.js';
import { countIn, isReasonTrue, isTrueOf, pegOf, REASONS } from './reasons.js';

const lookIn = (language) => ({
  t: translatorFor(language),
  symbols: symbolsOf({ colours: 8 }),
  theme: 'text',
  emoji: new Map(),
});

/** Whether a player could read the fact off their notes. */
function isNoted({ slots, placed, counts }, fact) {
  if (fact.kind === 'placed') return fact.places.every(({ slot, peg }) => placed[slot] === peg);
  if (fact.kind === 'barred')
    return fact.places.every(({ slot, peg }) => !slots[slot].includes(peg));
  const pegsAt = (bound) => counts.flatMap((count) => Array(count[bound]).fill(count.peg));
  return isTrueOf(pegsAt('min'), fact) && isTrueOf(pegsAt('max'), fact);
}

function certainIn(shape, codes) {
  const pegs = Array.from({ length: shape.colours }, (_, index) => index + 1);
  const slots = Array.from({ length: shape.pegs }, (_, slot) =>
    pegs.filter((peg) => codes.some((code) => pegOf(code[slot]) === peg)),
  );
  const counts = pegs.map((peg) => {
    const seen = [...new Set(codes.map((code) => countIn(code, peg)))];
    return { peg, min: Math.min(...seen), max: Math.max(...seen) };
  });
  return { slots, counts };
}

function allows({ slots, counts }, code) {
  return (
    slots.every((open, slot) => open.includes(pegOf(code[slot]))) &&
    counts.every(({ peg, min, max }) => countIn(code, peg) >= min && countIn(code, peg) <= max)
  );
}

/** Checks a whole chain against every code, and gives the kinds of its arguments. */
function checkChain({ shape, rows }) {
  const steps = [...deductions({ shape, rows })];
  let codes = everyCode(shape);
  for (const [index, step] of steps.entries()) {
    const { fact, known } = step;
    const denied = codes.filter((code) => !isTrueOf(code, fact));
    const verdict = {
      restsOnFactsGiven: codes.every((code) => allows(known, code)),
      remembersThem: steps.slice(0, index).every((earlier) => isNoted(known, earlier.fact)),
      follows: !denied.some((code) => step.rows.every((row) => fits(code, rows[row]))),
      reasonIsTrue: isReasonTrue(step, rows, codes),
      isNew: !isNoted(known, fact),
      listsPegsInOrder: (fact.pegs ?? []).every((peg, at, pegs) => peg >= (pegs[at - 1] ?? 1)),
    };
    const failed = Object.keys(verdict).filter((claim) => !verdict[claim]);
    expect(failed, JSON.stringify({ rows, step })).toEqual([]);
    codes = codes.filter((code) => isTrueOf(code, fact));
  }
  const { slots, counts } = steps.reduce(
    (known, { fact }) => learn(known, fact),
    nothingKnown(shape),
  );
  expect({ slots, counts }).toEqual(
    certainIn(
      shape,
      codes.filter((code) => rows.every((row) => fits(code, row))),
    ),
  );
  return steps.map(({ argument }) => argument.kind);
}

describe('each deduction follows, for a true reason, and is new, and a chain reaches all that is certain', () => {
  test.each([
    ['easy', LEVELS.easy, 20],
    ['hard', LEVELS.hard, 4],
    ['expert', LEVELS.expert, 1],
    ['numbers', LEVELS.numbers, 4],
    ['3 of ten digits with repeats', shapeOf(3, 10), 10],
    ['4 of ten digits with repeats', shapeOf(4, 10), 2],
    ['number baseball', shapeOf(3, 9, false), 10],
    ['6 pegs in 3 colours', shapeOf(6, 3), 4],
    ['3 pegs in 2 colours', shapeOf(3, 2), 20],
    ['5 pegs in 5 colours without repeats', shapeOf(5, 5, false), 5],
  ])('on %s', (_, shape, games) => {
    expect(positionsOf(shape, games, 11).flatMap(checkChain).length).toBeGreaterThan(40);
  });

  test('on normal, for every kind of argument', () => {
    // A position is checked where it has an argument that has not yet been checked often.
    const checked = new Map();
    for (const position of NORMAL) {
      const kinds = position.steps.map(({ argument }) => argument.kind);
      if (kinds.every((kind) => checked.get(kind) >= 15)) continue;
      for (const kind of checkChain(position)) checked.set(kind, (checked.get(kind) ?? 0) + 1);
    }
    expect([...checked.keys()].sort()).toEqual(Object.keys(REASONS).sort());
  });
});

const NORMAL = positionsOf(LEVELS.normal, 150, 1).map((position) => ({
  ...position,
  steps: [...deductions(position)],
}));

test('on normal, at least nine steps in ten use a named argument', () => {
  const steps = NORMAL.flatMap((position) => position.steps);
  const named = steps.filter(({ argument }) => argument.kind !== 'suppose');
  expect(named.length / steps.length).toBeGreaterThanOrEqual(0.9);
});

// Thai marks no end of a sentence, so there is nothing to count.
test.each(LANGUAGES.filter((language) => language !== 'th'))(
  'no step is over three sentences in %s',
  (language) => {
    const look = lookIn(language);
    // Hungarian writes an ordinal with a full stop, before a small letter or a comma.
    const ends = /[。।]|\.(?=\*\*| \*\*| [\p{Lu}\p{Lo}])/gu;
    const samples = new Map(
      NORMAL.flatMap(({ rows, steps }) =>
        steps.map((step) => [
          `${step.argument.kind} ${step.fact.kind} ${step.rows.length}`,
          [rows, step],
        ]),
      ),
    );
    for (const [rows, step] of samples.values()) {
      const text = deductionLines(look, rows, step).join(' ');
      expect([2, 3], text).toContain(text.match(ends).length);
    }
  },
);

test('two rows that differ in one slot are compared as a person would', () => {
  const rows = rowsFor('1243', ['1255', '1256', '1253']).slice(1);
  const texts = [...deductions({ shape: LEVELS.normal, rows })].map((step) =>
    deductionLines(lookIn('en'), rows, step).join(' '),
  );
  expect(texts).toContain(
    'Rows 1 and 2 differ only in slot 4, and row 2 has one more black key. **So slot 4 is green.**',
  );
});

test('a step is found by its place in the chain, and says whether another follows', () => {
  const { steps, ...position } = NORMAL.find((one) => one.steps.length > 3);
  const found = [...steps, null].map((_, given) => findDeduction(position, given));
  expect(found.map(({ deduction }) => deduction)).toEqual([...steps, null]);
  expect(found.findIndex(({ more }) => !more)).toBe(steps.length - 1);
});
