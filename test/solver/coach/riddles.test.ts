import { describe, expect, test } from 'vitest';
import { GRADES, makeClues, parseClues } from '../../../src/engine/riddle.js';
import { LEVEL_NAMES, LEVELS } from '../../../src/engine/rules.js';
import { lettersOf, symbolsOf } from '../../../src/engine/symbols.js';
import { isSolvedAt, makeRiddle } from '../../../src/solver/coach/riddles/make.js';
import { findSolution } from '../../../src/solver/coach/riddles/solution.js';
import { everyCode, fitting, row, shapeOf } from '../plain.js';
import { positionsOf } from './positions.js';
import { faultsOf, isTrueOf } from './reasons.js';

const solves = (grade, shape, rows) => isSolvedAt(grade, { shape, rows });

function gradeOf({ links, supposition }) {
  const compares = ({ rows, reason }) => rows.length > 1 && !reason.kind.startsWith('no-');
  return supposition ? 2 : Number(links.some(compares));
}

/** Checks each step against every code, and gives the codes that the steps leave. */
function codesAfter(shape, rows, steps) {
  return steps.reduce((codes, step) => {
    expect(faultsOf(step, rows, codes), JSON.stringify(step)).toEqual([]);
    return codes.filter((code) => step.facts.every((fact) => isTrueOf(code, fact)));
  }, everyCode(shape));
}

describe.each(LEVEL_NAMES)('on %s', (level) => {
  const shape = LEVELS[level];
  const seeds = level === 'normal' ? [1, 2, 3, 4, 5] : [4];

  test.each(GRADES)(
    'a %s riddle has one answer, needs its grade, and has no row to spare',
    (grade) => {
      for (const seed of seeds) {
        const { rows, code } = makeRiddle(shape, grade, seed);
        expect(rows.length).toBeLessThanOrEqual(7);
        expect(fitting(shape, rows)).toEqual([code]);
        expect(parseClues(makeClues(rows))).toEqual(rows);
        const easier = GRADES.slice(0, GRADES.indexOf(grade));
        expect(easier.filter((other) => solves(other, shape, rows))).toEqual([]);
        for (const spared of rows.keys()) {
          const fewer = rows.toSpliced(spared, 1);
          expect(
            grade === 'fiendish' ? fitting(shape, fewer).length === 1 : solves(grade, shape, fewer),
          ).toBe(false);
        }

        const { steps, solved } = findSolution({ shape, rows });
        expect(Math.max(...steps.map(gradeOf))).toBe(GRADES.indexOf(grade));
        expect(steps.length).toBeLessThanOrEqual(shape.colours === 6 ? 10 : 12);
        expect([solved, codesAfter(shape, rows, steps)]).toEqual([true, [code]]);
      }
    },
  );
});

test('a seed gives the same riddle again, and another seed another', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => makeRiddle(LEVELS.normal, 'gentle', seed));
  expect(again).toEqual(first);
  expect(other.rows).not.toEqual(first.rows);
});

test.each([true, false])('the well-known lock opens with 042, where repeats is %s', (repeats) => {
  const shape = shapeOf(3, 10, repeats);
  const rows = [
    row('682', 1, 0),
    row('614', 0, 1),
    row('2a6', 0, 2),
    row('738', 0, 0),
    row('78a', 0, 1),
  ];
  const { steps } = findSolution({ shape, rows });
  expect(steps[0]).toMatchObject({ rows: [3], links: [{ reason: { kind: 'no-keys' } }] });
  const opened = codesAfter(shape, rows, steps);
  expect(opened.map((code) => lettersOf(symbolsOf(shape), code))).toEqual(['042']);
  expect(parseClues(makeClues(rows))).toEqual(rows);
});

test('any rows with one answer get true steps, which say whether they reach it', () => {
  const shape = LEVELS.normal;
  const single = positionsOf(shape, 12, 2).filter(({ rows }) => fitting(shape, rows).length === 1);
  expect(single.length).toBeGreaterThan(10);
  for (const { rows } of single) {
    const { steps, solved } = findSolution({ shape, rows });
    expect([solved, codesAfter(shape, rows, steps)]).toEqual([true, fitting(shape, rows)]);
  }
});

test('where the steps cannot reach a code, the solution goes as far as they do', () => {
  const rows = [row('1122', 0, 0), row('3344', 1, 1)];
  const { steps, solved } = findSolution({ shape: LEVELS.normal, rows });
  expect(solved).toBe(false);
  expect(codesAfter(LEVELS.normal, rows, steps).join('')).not.toMatch(/[12]/);
});
