import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeAmong, raceEndsAt } from '../../src/engine/race.js';
import { certainUntil, rateRace } from '../../src/engine/ratings.js';
import { Dice } from '../simulation/dice.js';

const YEAR = 365 * 86_400_000;
const rated = (rating, deviation, place) => ({
  before: { rating, deviation, volatility: 0.06, ratedAt: 0 },
  place,
  solved: true,
  isRival: true,
});
const unrated = (place) => ({ before: null, place, solved: true, isRival: true });

const changesOf = (field) =>
  rateRace(field, 0).map((after, index) => after.rating - (field[index].before?.rating ?? 1500));

// In Glickman's "Example of the Glicko-2 system", E is 0.639, 0.432 and 0.303 against these three.
test.each([
  [1400, 30, 0.639],
  [1550, 100, 0.432],
  [1700, 300, 0.303],
])('1500 expects against %i (%i) what Glickman says', (rating, deviation, expected) => {
  const [own] = rateRace([rated(1500, 200, 1), rated(rating, deviation, 2)], 0);
  expect([own.field, own.expected]).toEqual([rating, expect.closeTo(expected, 3)]);
});

test('eight newcomers move by their places, in whatever order they joined', () => {
  const changes = changesOf([4, 1, 2, 3, 5, 6, 7, 8].map(unrated)).map(Math.round);
  expect(changes).toEqual([43, 300, 214, 128, -43, -128, -214, -300]);
});

/** A field of two to twelve in which somebody solved it. A run of no guesses is one that did not. */
const fields = fc
  .array(
    fc.record({
      rating: fc.integer({ min: 800, max: 2400 }),
      deviation: fc.integer({ min: 40, max: 350 }),
      guesses: fc.integer({ min: 0, max: 3 }),
    }),
    { minLength: 2, maxLength: 12 },
  )
  .filter((racers) => racers.some(({ guesses }) => guesses > 0))
  .map((racers) => {
    const runs = racers.map(({ guesses }) => ({ guesses, solvedInMs: guesses ? 1000 : null }));
    return racers.map(({ rating, deviation, guesses }, index) => ({
      ...rated(rating, deviation, placeAmong(runs[index], runs)),
      solved: guesses > 0,
    }));
  });
const always = (check) => () => fc.assert(fc.property(fields, check), { seed: 21, numRuns: 200 });

test(
  'someone who did not solve it never gains',
  always((field) => changesOf(field).every((change, index) => field[index].solved || change <= 0)),
);

test(
  'the order of joining changes nothing',
  always((field) => {
    const shuffled = [...field.slice(1).reverse(), field[0]];
    const after = rateRace(shuffled, 0);
    expect(field.map((racer) => after[shuffled.indexOf(racer)])).toEqual(rateRace(field, 0));
  }),
);

test(
  'among equal ratings and deviations, a better place earns more and equal places the same',
  always((mixed) => {
    // Every other racer is made the first one's equal.
    const field = mixed.map((racer, at) =>
      at % 2 ? racer : { ...racer, before: mixed[0].before },
    );
    const changes = changesOf(field);
    for (let one = 0; one < field.length; one += 2) {
      for (let other = 0; other < field.length; other += 2) {
        expect(Math.sign(changes[one] - changes[other])).toBe(
          Math.sign(field[other].place - field[one].place),
        );
      }
    }
  }),
);

test(
  'a sole winner never loses',
  always((field) => {
    const winners = changesOf(field).filter((_, index) => field[index].place === 1);
    return winners.length > 1 || winners[0] > 0;
  }),
);

test('nobody is rated where only someone off the rankings solved it', () => {
  const beaten = [rated(1338, 200, 2), rated(1662, 200, 2)].map((r) => ({ ...r, solved: false }));
  expect(rateRace([...beaten, { ...unrated(1), isRival: false }], 0).slice(0, 2)).toEqual([
    null,
    null,
  ]);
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
        solved: true,
      }));
      for (const [index, after] of rateRace(placed, race * 3_600_000).entries())
        field[index].before = after;
    }
    const [better, busier] = players.map(({ before }) => before);
    expect(better.rating).toBeGreaterThan(busier.rating);
    expect(certainUntil(better)).toBeGreaterThan(better.ratedAt);
  },
);
