import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  candidateCounts,
  countCandidates,
  drawCandidate,
  scoreDeviously,
} from '../../src/engine/candidates.js';
import { LEVELS } from '../../src/engine/rules.js';
import { scoreGuess } from '../../src/engine/score.js';
import { everyCode, fitting, row, rowsFor, shapeOf } from '../solver/plain.js';

const SHAPES = [
  shapeOf(3, 2),
  shapeOf(3, 8),
  shapeOf(4, 6, false),
  shapeOf(4, 6),
  shapeOf(4, 8, false),
  shapeOf(3, 9, false),
  shapeOf(3, 10),
  shapeOf(4, 10, false),
  shapeOf(5, 4),
  shapeOf(6, 3),
].map((shape) => ({ shape, codes: everyCode(shape) }));

const position = fc.constantFrom(...SHAPES).chain(({ shape, codes }) => {
  const code = fc.nat(codes.length - 1).map((index) => codes[index]);
  return fc
    .tuple(code, fc.array(code, { maxLength: 3 }), code)
    .map(([secret, guesses, next]) => ({ shape, rows: rowsFor(secret, guesses), next }));
});
const RUNS = { seed: 1977, numRuns: 60 };

test("Knuth's game leaves the counts that he published", () => {
  const rows = rowsFor('3632', ['1122', '1344', '3526', '1462']);
  expect(candidateCounts(LEVELS.normal, rows)).toEqual([1296, 256, 44, 7, 1]);
});

test('the lock puzzle that everyone knows opens with 042', () => {
  const rows = [
    row('682', 1, 0),
    row('614', 0, 1),
    row('2a6', 0, 2),
    row('738', 0, 0),
    row('78a', 0, 1),
  ];
  expect(countCandidates(shapeOf(3, 10), rows)).toBe(1);
  expect(drawCandidate(shapeOf(3, 10), rows, () => 0)).toBe('a42');
});

test('the largest board counts six pegs of its last colour', () => {
  const largest = shapeOf(6, 8);
  expect(countCandidates(largest, [])).toBe(8 ** 6);
  expect(countCandidates(largest, [row('888888', 0, 0)])).toBe(7 ** 6);
  expect(countCandidates(largest, [row('888888', 5, 0)])).toBe(6 * 7);
  expect(drawCandidate(largest, [row('888777', 0, 6)], () => 0)).toBe('777888');
  expect(countCandidates(shapeOf(6, 8, false), [])).toBe(8 * 7 * 6 * 5 * 4 * 3);
});

test('the counts are those of the plain scorer', () => {
  const agrees = fc.property(position, ({ shape, rows }) => {
    const counts = [0, ...rows].map((_, turn) => fitting(shape, rows.slice(0, turn)).length);
    expect(candidateCounts(shape, rows)).toEqual(counts);
    expect(countCandidates(shape, rows)).toBe(counts.at(-1));
  });
  fc.assert(agrees, RUNS);
});

test('each code that fits is drawn by exactly one roll', () => {
  const uniform = fc.property(position, ({ shape, rows }) => {
    const codes = fitting(shape, rows);
    fc.pre(codes.length <= 100);
    const drawn = codes.map((_, roll) =>
      drawCandidate(shape, rows, (bound) => (bound === codes.length ? roll : -1)),
    );
    expect(drawn.toSorted()).toEqual(codes);
  });
  fc.assert(uniform, RUNS);
});

test('rows that conflict leave nothing to draw', () => {
  const rows = [row('1122', 0, 0), row('1133', 3, 0)];
  expect(countCandidates(LEVELS.normal, rows)).toBe(0);
  expect(() => drawCandidate(LEVELS.normal, rows, () => 0)).toThrow('No code fits');
});

test('the devious score keeps most codes alive, and concedes only the last one', () => {
  const dodges = fc.property(position, ({ shape, rows, next }) => {
    const codes = fitting(shape, rows);
    const parts = new Map();
    for (const { black, white } of codes.map((code) => scoreGuess(code, next))) {
      parts.set(`${black},${white}`, (parts.get(`${black},${white}`) ?? 0) + 1);
    }
    const { black, white } = scoreDeviously(shape, rows, next);
    expect(parts.get(`${black},${white}`)).toBe(Math.max(...parts.values()));
    expect(black === shape.pegs).toBe(codes.join() === next);
  });
  fc.assert(dodges, RUNS);
});

test('with two codes left, either guess is dodged', () => {
  const rows = [row('112', 1, 2)];
  expect(fitting(shapeOf(3, 2), rows)).toEqual(['121', '211']);
  for (const guess of ['121', '211']) {
    expect(scoreDeviously(shapeOf(3, 2), rows, guess)).toEqual({ black: 1, white: 2 });
  }
});
