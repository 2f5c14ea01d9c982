import { describe, expect, test } from 'vitest';
import { codeOf } from '../../../src/engine/code.js';
import { GRADES, makeClues, parseClues } from '../../../src/engine/riddle.js';
import { LEVEL_NAMES, LEVELS } from '../../../src/engine/rules.js';
import { fits } from '../../../src/engine/score.js';
import { lettersOf, symbolsOf } from '../../../src/engine/symbols.js';
import { deductions, reachesCode } from '../../../src/solver/coach/deductions/deduce.js';
import { learn } from '../../../src/solver/coach/deductions/known.js';
import { makeRiddle } from '../../../src/solver/coach/riddles/make.js';
import { findSolution } from '../../../src/solver/coach/riddles/solution.js';
import { everyCode, fitting, row, shapeOf } from '../plain.js';
import { isReasonTrue, isTrueOf } from './reasons.js';

const solves = (grade, shape, rows) => reachesCode([...deductions({ shape, rows }, grade)]);

function gradeOf({ argument, rows }) {
  return argument.kind === 'suppose' ? 2 : Math.max(0, rows.length - 1);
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

        const { steps } = findSolution({ shape, rows });
        expect(Math.max(...steps.map(gradeOf))).toBe(GRADES.indexOf(grade));
        let codes = everyCode(shape);
        for (const step of steps) {
          const denied = codes.filter((one) => !isTrueOf(one, step.fact));
          expect(denied.filter((one) => step.rows.every((at) => fits(one, rows[at])))).toEqual([]);
          // The deductions' own test checks reasons on expert, where each takes long.
          if (level !== 'expert')
            expect(isReasonTrue(step, rows, codes), JSON.stringify(step)).toBe(true);
          codes = codes.filter((one) => isTrueOf(one, step.fact));
        }
        expect(codes).toEqual([code]);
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
  expect(steps[0]).toMatchObject({ rows: [3], fact: { kind: 'absent' } });
  const { known, fact } = steps.at(-1);
  expect(lettersOf(symbolsOf(shape), codeOf(learn(known, fact).placed))).toBe('042');
  expect(parseClues(makeClues(rows))).toEqual(rows);
});
