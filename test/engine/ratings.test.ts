import { expect, test } from 'vitest';
import { placeAmong, raceEndsAt } from '../../src/engine/race.js';
import { certainUntil, rateRace } from '../../src/engine/ratings.js';
import { Dice } from '../simulation/dice.js';

const YEAR = 365 * 86_400_000;
const rated = (rating, deviation, place) => ({
  before: { rating, deviation, volatility: 0.06, ratedAt: 0 },
  place,
  isRival: true,
});
const unrated = (place) => ({ before: null, place, isRival: true });

// Glickman's "Example of the Glicko-2 system": a win against 1400, and losses to 1550 and 1700.
const EXAMPLE = [rated(1500, 200, 3), rated(1400, 30, 4), rated(1550, 100, 2), rated(1700, 300, 1)];

test("Glickman's worked example", () => {
  const [{ rating, deviation, volatility }] = rateRace(EXAMPLE, 0);
  expect(Math.abs(rating - 1464.06)).toBeLessThanOrEqual(0.01);
  expect(Math.abs(deviation - 151.52)).toBeLessThanOrEqual(0.01);
  expect(Math.abs(volatility - 0.05999)).toBeLessThanOrEqual(0.00001);
});

test('only the three nearest in rating are rivals', () => {
  const [own, ...near] = EXAMPLE;
  const field = [own, rated(1200, 50, 5), ...near, rated(1900, 50, 6)];
  expect(rateRace(field, 0)[0]).toEqual(rateRace(EXAMPLE, 0)[0]);
});

test('winning among fifty is worth what winning among four is', () => {
  const winnerOf = (size) =>
    rateRace(
      Array.from({ length: size }, (_, index) => unrated(index + 1)),
      0,
    )[0];
  expect(winnerOf(50)).toEqual(winnerOf(4));
});

test('a shared place is a draw, and nobody is rated without a rival', () => {
  expect(rateRace([unrated(1), unrated(1)], 0).map(({ rating }) => rating)).toEqual([1500, 1500]);
  expect(rateRace([unrated(1)], 0)).toEqual([null]);
});

test('a deviation of 60 turns uncertain in an idle year, and idleness lets a rating move further', () => {
  expect(certainUntil(rated(1500, 60).before)).toBeCloseTo(YEAR, -1);
  expect(certainUntil(rated(1500, 110).before)).toBe(0);
  const idle = rateRace([rated(1500, 60, 1), rated(1500, 60, 2)], YEAR);
  const fresh = rateRace([rated(1500, 110, 1), rated(1500, 110, 2)], 0);
  expect(idle[0].rating).toBeCloseTo(fresh[0].rating, 6);
});

test('fewest guesses wins, then least time, and those who did not solve it share last place', () => {
  const runs = [
    { guesses: 5, solvedInMs: 10_000 },
    { guesses: 1, solvedInMs: null },
    { guesses: 4, solvedInMs: 90_000 },
    { guesses: 5, solvedInMs: 9_999 },
    { guesses: 10, solvedInMs: null },
    { guesses: 5, solvedInMs: 10_000 },
  ];
  expect(runs.map((run) => placeAmong(run, runs))).toEqual([3, 5, 1, 2, 5, 3]);
});

test.each([
  [[true], 100_000, 300_000],
  [[true, false], 100_000, 300_000],
  [[true, true], 100_000, 100_000],
  [[true, true], 20_000, 60_000],
])('with %j done at %i ms, a five-minute race ends at %i', (done, now, endsAt) => {
  expect(raceEndsAt({ startedAt: 0, deadline: 300_000 }, done, now)).toBe(endsAt);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'with seed %i, a better player ranks above a weaker one who races twice as often',
  (seed) => {
    const dice = new Dice(seed);
    // The first needs one guess fewer than the second, on average, and the rest lie between.
    const players = [3, 4, 3.5, 3.5, 3.5].map((least) => ({ least, before: null, isRival: true }));
    for (let race = 0; race < 120; race++) {
      const field = race % 2 ? players : players.slice(1);
      const runs = field.map(({ least }) => ({
        guesses: Math.floor(least + dice.below(30) / 10),
        solvedInMs: dice.below(300_000),
      }));
      const placed = field.map((player, index) => ({
        ...player,
        place: placeAmong(runs[index], runs),
      }));
      for (const [index, after] of rateRace(placed, race * 3_600_000).entries())
        field[index].before = after;
    }
    const [better, busier] = players.map(({ before }) => before);
    expect(better.rating).toBeGreaterThan(busier.rating);
    expect(certainUntil(better)).toBeGreaterThan(better.ratedAt);
  },
);
