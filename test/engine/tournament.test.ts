import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundPoints, tableOf } from '../../src/engine/tournament.js';

const RUNS = { seed: 1970, numRuns: 300 };
/** Few values, so that ties of every kind are common. */
const run = fc.record({
  racer: fc.integer({ min: 1, max: 6 }),
  guesses: fc.integer({ min: 1, max: 3 }),
  solvedInMs: fc.constantFrom(null, 1000, 2000),
});
const round = fc.uniqueArray(run, { selector: ({ racer }) => racer, maxLength: 6 });
const tournament = fc.array(round, { maxLength: 4 });

const solved = (racer, guesses, solvedInMs = 1000) => ({ racer, guesses, solvedInMs });
const unsolved = (racer) => ({ racer, guesses: 10, solvedInMs: null });
const order = (rounds) =>
  tableOf(rounds).map(({ place, racer, points }) => `${place} ${racer} ${points}`);
/** Lower is better, and those who did not solve it are level. */
const cost = ({ guesses, solvedInMs }) =>
  solvedInMs === null ? Infinity : guesses * 1e6 + solvedInMs;

test('a solver scores 1, and 1 for each racer behind them, but nothing for a tie', () => {
  const runs = [
    solved('A', 3),
    solved('B', 4),
    solved('C', 4),
    solved('D', 4, 1001),
    unsolved('E'),
    unsolved('F'),
  ];
  expect(runs.map((each) => roundPoints(each, runs))).toEqual([6, 4, 4, 3, 0, 0]);
});

test.each([
  ['more rounds solved', [[solved('A', 1), unsolved('C')], [solved('B', 9)], [solved('B', 9)]]],
  [
    'fewer guesses',
    [
      [solved('A', 4), unsolved('C')],
      [solved('B', 3, 9000), unsolved('C')],
    ],
  ],
  [
    'less time',
    [
      [solved('A', 4, 1001), unsolved('C')],
      [solved('B', 4), unsolved('C')],
    ],
  ],
])('a tie on points goes to %s', (_, rounds) => {
  expect(order(rounds)).toEqual(['1 B 2', '2 A 2', '3 C 0']);
});

test('a round that was not solved costs no guesses, and those level on everything share a place', () => {
  const rounds = [[solved('A', 4)], [solved('B', 4)], [unsolved('A')], [solved('C', 5)]];
  expect(order(rounds)).toEqual(['1 A 1', '1 B 1', '3 C 1']);
});

test('each racer has one row, whose points are a recount of their rounds', () => {
  const property = fc.property(tournament, (rounds) => {
    const totals = new Map();
    for (const runs of rounds) {
      for (const own of runs) {
        const behind = runs.filter((other) => cost(other) > cost(own)).length;
        const points = own.solvedInMs === null ? 0 : 1 + behind;
        totals.set(own.racer, (totals.get(own.racer) ?? 0) + points);
      }
    }
    const table = tableOf(rounds);
    expect(table.map(({ racer, points }) => [racer, points]).sort()).toEqual([...totals].sort());
  });
  fc.assert(property, RUNS);
});

test('a place is one more than the number of racers ahead, in whatever order the rounds came', () => {
  const merit = ({ points, solved: count, guesses, timeMs }) =>
    points * 1e10 + count * 1e8 - guesses * 1e5 - timeMs;
  const places = (rounds) =>
    tableOf(rounds)
      .map(({ racer, place }) => [racer, place])
      .sort();
  const property = fc.property(tournament, (rounds) => {
    const table = tableOf(rounds);
    const expected = table.map(
      (row) => 1 + table.filter((other) => merit(other) > merit(row)).length,
    );
    expect(table.map(({ place }) => place)).toEqual(expected.toSorted((a, b) => a - b));
    expect(table.map(({ place }) => place)).toEqual(expected);
    expect(places(rounds.map((runs) => runs.toReversed()).toReversed())).toEqual(places(rounds));
  });
  fc.assert(property, RUNS);
});

test('solving a further round never lowers a place', () => {
  const placeOf = (rounds) => tableOf(rounds).find(({ racer }) => racer === 1)?.place ?? Infinity;
  const property = fc.property(tournament, (rounds) => {
    expect(placeOf([...rounds, [solved(1, 12, 600_000)]])).toBeLessThanOrEqual(placeOf(rounds));
  });
  fc.assert(property, RUNS);
});
