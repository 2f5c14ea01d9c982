import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../src/engine/rules.js';
import { fits } from '../../../src/engine/score.js';
import { deductions, findDeduction } from '../../../src/solver/coach/deductions/deduce.js';
import { everyCode, row, shapeOf } from '../plain.js';
import { positionsOf } from './positions.js';
import { faultsOf, isTrueOf, REASONS } from './reasons.js';

const stepsOf = (position, shown = []) =>
  Array.from(deductions(position, shown), ({ step }) => step);

function everyFact({ pegs, colours }) {
  return Array.from({ length: colours }, (_, index) => index + 1).flatMap((peg) => [
    { kind: 'out', peg },
    ...Array.from({ length: pegs }, (_, slot) => [
      { kind: 'in', peg, count: slot + 1 },
      { kind: 'is', slot, peg },
      { kind: 'not', slot, peg },
    ]).flat(),
  ]);
}

const argumentOf = ({ links, supposition }) =>
  JSON.stringify([
    supposition && [supposition.clash.kind, supposition.clash.row, supposition.clash.of],
    links.map(({ rows, reason }) => [rows, reason.kind, reason.of]),
  ]);

/** Checks a whole chain against every code, and gives its steps. */
function checkChain(position, before = []) {
  const { shape, rows } = position;
  const steps = stepsOf(position, before);
  const shown = [...before];
  let codes = everyCode(shape).filter((code) => shown.every((fact) => isTrueOf(code, fact)));
  for (const step of steps) {
    expect(faultsOf(step, rows, codes), JSON.stringify({ rows, step })).toEqual([]);
    for (const fact of step.facts) expect(shown).not.toContainEqual(fact);
    shown.push(...step.facts);
    codes = codes.filter((code) => step.facts.every((fact) => isTrueOf(code, fact)));
  }
  const fitting = codes.filter((code) => rows.every((one) => fits(code, one)));
  const isTrueOfAll = (some, fact) => some.every((code) => isTrueOf(code, fact));
  const unsaid = everyFact(shape).filter(
    (fact) => isTrueOfAll(fitting, fact) && !isTrueOfAll(codes, fact),
  );
  if (unsaid.length > 0) expect(findDeduction(position, shown).stopsShort).toBe(true);
  return steps;
}

const chainsOn = (shape, games) =>
  positionsOf(shape, games, 1).map((position) => ({ position, steps: stepsOf(position) }));

const NORMAL = chainsOn(LEVELS.normal, 60);

describe('each step is new, helps, and can be checked link by link, and a chain says when it stops short', () => {
  test.each([
    ['easy', LEVELS.easy, 10],
    ['hard', LEVELS.hard, 3],
    ['expert', LEVELS.expert, 1],
    ['numbers', LEVELS.numbers, 4],
    ['3 of ten digits with repeats', shapeOf(3, 10), 6],
    ['number baseball', shapeOf(3, 9, false), 8],
    ['6 pegs in 3 colours', shapeOf(6, 3), 4],
    ['3 pegs in 2 colours', shapeOf(3, 2), 20],
    ['5 pegs in 5 colours without repeats', shapeOf(5, 5, false), 5],
  ])('on %s', (_, shape, games) => {
    const steps = positionsOf(shape, games, 11).flatMap((position) => checkChain(position));
    expect(steps.length).toBeGreaterThan(20);
  });

  test('on normal and easy, for every kind of reason and clash', () => {
    const kindsIn = ({ links, supposition }) => [
      ...links.map(({ reason }) => reason.kind),
      ...(supposition ? [supposition.clash.kind] : []),
    ];
    // A position is checked where it has a kind that has not yet been checked often.
    const checked = new Map();
    for (const { position, steps } of [...NORMAL, ...chainsOn(LEVELS.easy, 20)]) {
      if (steps.flatMap(kindsIn).every((kind) => checked.get(kind) >= 10)) continue;
      for (const kind of checkChain(position).flatMap(kindsIn)) {
        checked.set(kind, (checked.get(kind) ?? 0) + 1);
      }
    }
    expect([...checked.keys()].sort()).toEqual(
      [...Object.keys(REASONS), 'codes', 'few', 'many'].sort(),
    );
  });

  test.each(['normal', 'numbers'])('on %s, going on from the steps of earlier rows', (level) => {
    let shown = [];
    for (const position of positionsOf(LEVELS[level], 6, 5)) {
      if (position.rows.length === 1) shown = [];
      shown.push(...checkChain(position, shown).flatMap(({ facts }) => facts));
      expect(findDeduction(position, shown).deduction).toBeNull();
    }
  });
});

test('colours that fail in one slot in the same way are one step', () => {
  // Row 2's blue and white are both in the code, and it has only one white key.
  const rows = [row('2136', 0, 2), row('6543', 2, 1)];
  const supposing = stepsOf({ shape: LEVELS.easy, rows }).filter(({ supposition }) => supposition);
  const slots = supposing.map(({ facts }) => facts.map(({ slot }) => slot));
  expect(slots.slice(0, 2).flat()).toHaveLength(5);
  for (const ofStep of slots) expect(new Set(ofStep).size).toBe(1);
});

test('a row gives all that one argument can show at once', () => {
  for (const { position, steps } of NORMAL) {
    for (const [index, step] of steps.slice(1).entries()) {
      const before = steps[index];
      if (step.rows.length === 0 || step.supposition || argumentOf(step) !== argumentOf(before))
        continue;
      // A peg that has just been found gives the same argument something new to work on.
      const found = before.facts.some(({ kind }) => kind === 'is' || kind === 'in');
      expect(found, JSON.stringify({ position, step })).toBe(true);
    }
  }
});

test('on normal, fewer than one chain in ten stops short of what is certain', () => {
  const short = NORMAL.filter(
    ({ position, steps }) =>
      findDeduction(
        position,
        steps.flatMap(({ facts }) => facts),
      ).stopsShort,
  );
  expect(short.length / NORMAL.length).toBeLessThan(0.1);
});

test('a step is found from the facts shown, and says whether another follows', () => {
  const { position, steps } = NORMAL.find((one) => one.steps.length > 3);
  const found = [...steps, null].map((_, given) =>
    findDeduction(
      position,
      JSON.parse(JSON.stringify(steps.slice(0, given).flatMap(({ facts }) => facts))),
    ),
  );
  expect(found.map(({ deduction }) => deduction)).toEqual([...steps, null]);
  expect(found.findIndex(({ more }) => !more)).toBe(steps.length - 1);
});

test('the codes that are left are given only where they are few', () => {
  const shape = LEVELS.normal;
  expect(findDeduction({ shape, rows: [row('1234', 2, 2)] }, []).codes).toEqual([
    '1243',
    '1324',
    '1432',
    '2134',
    '3214',
    '4231',
  ]);
  expect(findDeduction({ shape, rows: [row('1234', 0, 4)] }, [])).toMatchObject({
    remaining: 9,
    codes: [],
  });
});

test('rows that conflict give no step', () => {
  const rows = [row('1111', 0, 0), row('1122', 3, 0)];
  expect(findDeduction({ shape: LEVELS.normal, rows }, [])).toMatchObject({
    deduction: null,
    stopsShort: false,
    remaining: 0,
  });
});
