import { describe, expect, test } from 'vitest';
import { drawCode, isCode, LEVELS } from '../../../src/engine/rules.js';
import { fits } from '../../../src/engine/score.js';
import work from '../../../src/solver/workers/worker.js';
import {
  bruteForce,
  everyCode,
  fitting,
  partsOf,
  row,
  rowsFor,
  seeded,
  shapeOf,
} from '../plain.js';

const { normal, easy, hard, expert, numbers } = LEVELS;
const ask = (task, position, budgetMs = 100_000) =>
  work({ task, position, budgetMs, strategies: [] });
const review = (shape, code, guesses, budgetMs) =>
  ask('review', { shape, rows: rowsFor(code, guesses) }, budgetMs);
const drawGuesses = (shape, random, length) =>
  Array.from({ length }, () => drawCode(shape, random));

describe('a review', () => {
  test.each([
    ['1111', 6318],
    ['6555', 5791],
    ['3434', 5702],
    ['2562', 5625],
    ['6421', 5673],
  ])('grades the opening %s by its published total', (guess, total) => {
    const { exact, rows } = review(normal, '3632', [guess]);
    expect(exact).toBe(true);
    expect(rows[0].lost).toBeCloseTo((total - 5625) / 1296, 12);
    expect(rows[0].better?.guess).toBe(total === 5625 ? undefined : '1123');
    expect(rows[0].accuracy === 100).toBe(total === 5625);
  });

  test("follows Knuth's example, and does not mark its probe down", () => {
    const { rows } = review(normal, '3632', ['1122', '1344', '3526', '1462', '3632']);
    expect(rows.map(({ before }) => before)).toEqual([1296, 256, 44, 7, 1]);
    expect(rows.map(({ after }) => after)).toEqual([256, 44, 7, 1, 1]);
    expect(rows[3]).toMatchObject({ lost: 0, accuracy: 100, better: null, ruledOutBy: 0 });
    expect(rows[4]).toMatchObject({ lost: 0, luck: 0, ruledOutBy: null });
  });

  test('charges a whole guess for one that tells nothing', () => {
    const { rows } = review(normal, '3456', ['1122', '2211']);
    expect(rows[1]).toMatchObject({ before: 256, after: 256, lost: 1, accuracy: 12.5, luck: 0 });
  });

  test.each([
    [normal, 5625 / 1296],
    [easy, 1446 / 360],
  ])('on %o, turns taken are the optimal average plus skill lost, less luck', (shape, average) => {
    const random = seeded(11);
    for (let game = 0; game < 20; game++) {
      const code = drawCode(shape, random);
      const misses = drawGuesses(shape, random, game % 10).filter((guess) => guess !== code);
      const { exact, rows } = review(shape, code, [...misses, code]);
      expect(exact).toBe(true);
      const turns = rows.reduce((sum, { lost, luck }) => sum + lost - luck, average);
      expect(turns).toBeCloseTo(rows.length, 9);
    }
  });

  test('luck averages out to nothing over every code', () => {
    const luck = everyCode(easy).map((code) => review(easy, code, ['1234']).rows[0].luck);
    expect(luck.reduce((sum, one) => sum + one)).toBeCloseTo(0, 9);
  });

  test('out of time, it still grades every row and says that it is an estimate', () => {
    const { exact, rows } = review(normal, '3632', ['1111', '1344', '3632'], 0);
    expect(exact).toBe(false);
    expect(rows[0].lost).toBeCloseTo((6318 - 5625) / 1296, 0);
    expect(rows.map(({ before }) => before)).toEqual([1296, 625, 165]);
  });

  test('of a game given up before a guess is empty', () => {
    expect(review(expert, '12345', []).rows).toEqual([]);
  });

  test.each([hard, expert, numbers])(
    'on %o is an estimate, and finds no fault with the hints',
    (shape) => {
      const random = seeded(5);
      for (let game = 0; game < 4; game++) {
        const code = drawCode(shape, random);
        const guesses = game % 2 ? [drawCode(shape, random)] : [];
        while (guesses.at(-1) !== code) {
          guesses.push(ask('bestGuess', { shape, rows: rowsFor(code, guesses) }).guess);
        }
        const { exact, rows } = review(shape, code, guesses);
        expect(exact).toBe(false);
        expect(rows.slice(game % 2).filter(({ lost }) => lost > 0)).toEqual([]);
      }
    },
  );
});

test.each([
  [normal, 3, 9],
  [easy, 2, 10],
  [shapeOf(3, 4), 1, 18],
  [shapeOf(3, 10, false), 2, 6],
])('hints and grades on %o agree with brute force', (shape, turns, most) => {
  const random = seeded(3);
  const { best, totalWith } = bruteForce(shape);
  for (let checked = 0; checked < 12; ) {
    const code = drawCode(shape, random);
    const [played, ...guesses] = drawGuesses(shape, random, turns + 1);
    const rows = rowsFor(code, guesses);
    const codes = fitting(shape, rows);
    if (codes.length < 3 || codes.length > most) continue;
    checked++;
    const hint = ask('bestGuess', { shape, rows });
    expect(totalWith(codes, hint.guess)).toBe(best(codes));
    expect(hint.probe).toBe(codes.every((guess) => totalWith(codes, guess) > best(codes)));
    const graded = review(shape, code, [...guesses, played]).rows.at(-1);
    expect(graded.lost).toBeCloseTo((totalWith(codes, played) - best(codes)) / codes.length, 12);
    expect(totalWith(codes, graded.better?.guess ?? played)).toBe(best(codes));
  }
});

test('a hint for the last guess is never a probe', () => {
  const position = {
    shape: normal,
    rows: [row('1111', 3, 0), row('1122', 2, 0), row('2211', 1, 1)],
  };
  expect(ask('bestGuess', position).probe).toBe(true);
  expect(ask('bestGuess', { ...position, guessesLeft: 1 }).probe).toBe(false);
});

test.each([
  shapeOf(3, 2),
  shapeOf(3, 3, false),
  shapeOf(6, 6, false),
  shapeOf(5, 7),
  shapeOf(6, 8),
  shapeOf(3, 9, false),
  shapeOf(5, 10),
  shapeOf(6, 10, false),
])('the custom board %o gets useful hints and a review, with no time to search', (shape) => {
  const random = seeded(9);
  const code = drawCode(shape, random);
  const guesses = drawGuesses(shape, random, 12).filter((guess) => guess !== code);
  const rows = rowsFor(code, guesses.slice(0, 1));
  const codes = fitting(shape, rows);
  const hint = ask('bestGuess', { shape, rows }, 0);
  expect(isCode(shape, hint.guess)).toBe(true);
  expect(hint).toMatchObject({ remaining: codes.length, probe: !codes.includes(hint.guess) });
  expect(partsOf(codes, hint.guess).map((part) => part.length)).not.toContain(codes.length);
  const graded = review(shape, code, guesses, 0).rows;
  expect(graded).toHaveLength(guesses.length);
  for (const { lost, luck, accuracy } of graded) {
    expect(lost >= 0 && accuracy > 0 && accuracy <= 100 && Number.isFinite(luck)).toBe(true);
  }
});

test('certainties give the pegs for each slot and the count of each colour', () => {
  const rows = [row('1122', 0, 0), row('3333', 2, 0), row('3344', 3, 0), row('4445', 0, 1)];
  expect(fitting(normal, rows)).toEqual(['3364']);
  const { remaining, slots, counts } = ask('certainties', {
    shape: normal,
    rows: rows.slice(0, 3),
  });
  expect(remaining).toBe(4);
  expect(slots).toEqual([[3], [3], [4, 5, 6], [4, 5, 6]]);
  expect(counts.map(({ peg, min, max }) => `${peg}:${min}-${max}`).join(' ')).toBe(
    '1:0-0 2:0-0 3:2-2 4:1-1 5:0-1 6:0-1',
  );
});

test('certainties tell the ninth and tenth symbols from the rest', () => {
  const rows = [row('1234', 0, 0), row('5678', 0, 0), row('aaaa', 3, 0), row('9aaa', 2, 2)];
  const { remaining, slots, counts } = ask('certainties', { shape: shapeOf(4, 10), rows });
  expect(remaining).toBe(3);
  expect(slots).toEqual([[10], [9, 10], [9, 10], [9, 10]]);
  expect(counts.filter(({ max }) => max > 0)).toEqual([
    { peg: 9, min: 1, max: 1 },
    { peg: 10, min: 3, max: 3 },
  ]);
});

test('a conflict names a smallest set of rows that no code fits', () => {
  const random = seeded(13);
  const shape = shapeOf(4, 4);
  const codes = everyCode(shape);
  const conflicts = (rows) => !codes.some((code) => rows.every((one) => fits(code, one)));
  const sizes = new Set();
  for (let game = 0; game < 100; game++) {
    const code = drawCode(shape, random);
    const rows = rowsFor(code, drawGuesses(shape, random, 5));
    rows[random(5)].score = rowsFor(code, [drawCode(shape, random)])[0].score;
    if (!conflicts(rows)) continue;
    const named = ask('nextGuess', { shape, rows }).rows;
    const subsets = Array.from({ length: 32 }, (_, bits) =>
      rows.filter((_, at) => bits & (1 << at)),
    );
    expect(conflicts(named.map((at) => rows[at]))).toBe(true);
    expect(subsets.filter(({ length }) => length === named.length - 1).some(conflicts)).toBe(false);
    expect(named).toEqual(named.toSorted());
    sizes.add(named.length);
  }
  expect([...sizes]).toEqual(expect.arrayContaining([1, 2, 3]));
});

test('a score that cannot exist conflicts on its own, and is never read as another', () => {
  for (const impossible of [row('1234', 3, 1), row('1234', 0, 5), row('1234', 1, -1)]) {
    const rows = [row('1122', 1, 0), impossible];
    expect(ask('nextGuess', { shape: normal, rows })).toEqual({ kind: 'conflict', rows: [1] });
  }
});

test('with two rows left, a hint takes a certain win wherever there is one', () => {
  const random = seeded(4);
  const guesses = everyCode(normal);
  let certain = 0;
  for (let game = 0; game < 150; game++) {
    const rows = rowsFor(drawCode(normal, random), drawGuesses(normal, random, 3));
    const codes = guesses.filter((code) => rows.every((each) => fits(code, each)));
    const separates = (guess) =>
      new Set(codes.map((code) => JSON.stringify(rowsFor(code, [guess])))).size === codes.length;
    if (codes.length > 14 || !guesses.some(separates)) continue;
    certain++;
    const { guess } = ask('bestGuess', { shape: normal, rows, guessesLeft: 2 });
    expect(separates(guess), JSON.stringify(rows)).toBe(true);
  }
  expect(certain).toBeGreaterThan(30);
});

test('with two rows left, a review marks down exactly the guesses that let a sure win go', () => {
  const rows = rowsFor('3632', ['1122', '1344', '3526']);
  const codes = fitting(normal, rows);
  const isSure = (guess) => partsOf(codes, guess).every((part) => part.length === 1);
  for (const guess of [...codes, '1462']) {
    const played = [...rows, ...rowsFor('3632', [guess])];
    const graded = ask('review', { shape: normal, rows: played, guessesLeft: 1 }).rows.at(-1);
    expect(graded.lost === 0).toBe(isSure(guess));
    expect(isSure(graded.better?.guess ?? guess)).toBe(true);
  }
});
