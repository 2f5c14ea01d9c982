import { describe, expect, test } from 'vitest';
import { pack } from '../../../src/engine/packed.js';
import { codeCount, drawCode } from '../../../src/engine/rules.js';
import { createScalarRater } from '../../../src/solver/search/rater.js';
import { createRatingTools } from '../../../src/solver/search/rating-tools.js';
import { Search } from '../../../src/solver/search/search.js';
import { openingSymmetry, symmetryAfter } from '../../../src/solver/search/symmetry.js';
import { buildTree } from '../../../src/solver/strategies/build.js';
import { METHODS } from '../../../src/solver/strategies/methods.js';
import { replay } from '../../../src/solver/strategies/replay.js';
import { follow } from '../../../src/solver/strategies/tree.js';
import { bruteForce, everyCode, fitting, playAll, rowsFor, seeded, shapeOf } from '../plain.js';

const NORMAL = shapeOf(4, 6);
const figuresOf = (plan) => playAll(plan.shape, buildTree(plan));

describe('published totals on 4 pegs and 6 colours', () => {
  test.each([
    ['simple', '1111', 7471, [1, 4, 25, 108, 305, 602, 196, 49, 6]],
    ['knuth', '1122', 5801, [1, 6, 62, 533, 694]],
    ['expected-size', '1123', 5696, [1, 10, 54, 645, 583, 3]],
    ['most-parts', '1123', 5668, [1, 12, 72, 635, 569, 7]],
  ])('%s opens %s and totals %i', (method, first, total, distribution) => {
    const tree = buildTree({ shape: NORMAL, method });
    const expected = { total, distribution, worst: distribution.length };
    expect(tree.guess).toBe(first);
    expect(playAll(NORMAL, tree)).toEqual(expected);
    expect(replay(NORMAL, tree)).toEqual({ ...expected, codes: 1296 });
  });

  test('optimal totals 5625, and 5626 within five guesses', () => {
    const plan = { shape: NORMAL, method: 'optimal' };
    expect(figuresOf(plan)).toMatchObject({ total: 5625, worst: 6 });
    expect(figuresOf({ ...plan, maxGuesses: 5 })).toMatchObject({ total: 5626, worst: 5 });
  });

  test.each([
    ['1111', 6318],
    ['1112', 5791],
    ['1122', 5702],
    ['1123', 5625],
    ['1234', 5673],
  ])('the best total after %s is %i', (first, total) => {
    expect(figuresOf({ shape: NORMAL, method: 'optimal', first }).total).toBe(total);
  });

  test("Knuth's tree plays his own example", () => {
    const tree = buildTree({ shape: NORMAL, method: 'knuth' });
    const guesses = ['1122', '1344', '3526', '1462', '3632'];
    const played = guesses.map((_, turn) => follow(tree, rowsFor('3632', guesses.slice(0, turn))));
    expect(played).toEqual(guesses);
  });

  test.each([1, 2, 3, 4])('no strategy is sure to win in %i', (maxGuesses) => {
    for (const method of METHODS) {
      expect(buildTree({ shape: NORMAL, method, maxGuesses })).toBeUndefined();
    }
  });
});

test.each([
  [shapeOf(3, 4), 206],
  [shapeOf(4, 4), 905],
  [shapeOf(4, 5), 2463],
  [shapeOf(4, 6, false), 1446],
])('the optimum of %o is %i', (shape, total) => {
  expect(figuresOf({ shape, method: 'optimal' }).total).toBe(total);
});

test("the optimum of 4 pegs and 7 colours is Ville's 4.676 guesses a code", () => {
  expect(figuresOf({ shape: shapeOf(4, 7), method: 'optimal' }).total / 7 ** 4).toBeCloseTo(
    4.676,
    3,
  );
});

test.each([
  [shapeOf(4, 8), 'knuth', undefined, 21230, 6],
  [shapeOf(5, 8), 'knuth', '11223', 183775, 7],
  [shapeOf(5, 8), 'most-parts', '11223', 181834, 8],
])('%o by %s reaches its published total', (shape, method, first, total, worst) => {
  expect(figuresOf({ shape, method, first })).toMatchObject({ total, worst });
});

test.each([
  shapeOf(3, 2),
  shapeOf(3, 3),
  shapeOf(5, 2),
  shapeOf(3, 4, false),
  shapeOf(4, 4, false),
])('optimal agrees with brute force on %o', (shape) => {
  const total = bruteForce(shape).best(everyCode(shape));
  expect(figuresOf({ shape, method: 'optimal' }).total).toBe(total);
});

test.each([shapeOf(3, 9, false), shapeOf(3, 10)])(
  'late in a game on %o, the exact search agrees with brute force',
  (shape) => {
    const random = seeded(shape.colours);
    const { best } = bruteForce(shape);
    const search = new Search(createRatingTools(shape), Infinity, codeCount(shape));
    for (let compared = 0; compared < 5; ) {
      const guesses = [drawCode(shape, random), drawCode(shape, random)];
      const codes = fitting(shape, rowsFor(drawCode(shape, random), guesses));
      if (codes.length < 5 || codes.length > 9) continue;
      const symmetry = guesses.map(pack).reduce(symmetryAfter, openingSymmetry(shape));
      const node = { codes: codes.map(pack), symmetry, guesses: Infinity };
      expect(search.choose(node).total).toBe(best(codes));
      compared++;
    }
  },
);

test.each([shapeOf(3, 9, false), shapeOf(3, 10), shapeOf(4, 10, false)])(
  'the kernel and the scalar path build the same tree on %o',
  (shape) => {
    const plan = { shape, method: 'entropy' };
    const tree = buildTree(plan);
    expect(buildTree({ ...plan, rater: createScalarRater(shape.pegs) })).toEqual(tree);
    expect(replay(shape, tree)).toMatchObject(playAll(shape, tree));
  },
);

test.each(METHODS)('%s builds the same tree with the kernel and without it', (method) => {
  for (const shape of [shapeOf(3, 8), shapeOf(4, 5), shapeOf(4, 6, false), shapeOf(6, 2)]) {
    const tree = buildTree({ shape, method });
    expect(buildTree({ shape, method, rater: createScalarRater(shape.pegs) })).toEqual(tree);
    expect(replay(shape, tree)).toMatchObject(playAll(shape, tree));
  }
});

test('a beam keeps to its limit, and does better than the best greedy method', () => {
  const figures = figuresOf({ shape: NORMAL, method: 'beam', width: 10, maxGuesses: 5 });
  expect(figures.worst).toBe(5);
  expect(figures.total).toBeGreaterThanOrEqual(5626);
  expect(figures.total).toBeLessThan(5668);
});
