import { describe, expect, test } from 'vitest';
import { codeOf, pegsOf } from '../../../src/engine/code.js';
import { allCodes, pack, scorePacked, unpack, unpackScore } from '../../../src/engine/packed.js';
import { drawCode } from '../../../src/engine/rules.js';
import { scoreGuess } from '../../../src/engine/score.js';
import { createDistinctGuesses } from '../../../src/solver/search/distinct-guesses.js';
import { createKernelRater } from '../../../src/solver/search/kernel.js';
import { GREEDY_MEASURES } from '../../../src/solver/search/measures.js';
import { createScalarRater } from '../../../src/solver/search/rater.js';
import { openingSymmetry, symmetryAfter } from '../../../src/solver/search/symmetry.js';
import { everyCode, fitting, partsOf, rowsFor, seeded, shapeOf } from '../plain.js';

const PEG_COUNTS = [3, 4, 5, 6];

test.each(PEG_COUNTS)('packed scoring agrees with the plain scorer on %i pegs', (pegs) => {
  const random = seeded(pegs);
  for (let pair = 0; pair < 10_000; pair++) {
    // Few colours make many repeats; turning the colours round moves them to every place in the tally.
    const [colours, turn] = [2 + random(9), random(10)];
    const draw = () =>
      codeOf(
        pegsOf(drawCode(shapeOf(pegs, colours), random)).map((peg) => 1 + ((peg + turn) % 10)),
      );
    const [code, guess] = [draw(), draw()];
    expect(unpackScore(pegs, scorePacked(pegs, pack(code), pack(guess)))).toEqual(
      scoreGuess(code, guess),
    );
  }
});

describe.each([
  ['kernel', createKernelRater],
  ['scalar path', createScalarRater],
])('the %s', (_, createRater) => {
  test.each(PEG_COUNTS.flatMap((pegs) => [8, 9, 10].map((colours) => [pegs, colours])))(
    'rates as the plain scorer does on %i pegs of %i symbols',
    (pegs, colours) => {
      const random = seeded(pegs);
      const rater = createRater(pegs);
      // Either side of a vector of 16 guesses, and of a run of 255 codes.
      for (const [size, count] of [
        [1, 1],
        [7, 512],
        [30, 17],
        [255, 16],
        [256, 15],
        [511, 33],
      ]) {
        const shape = shapeOf(pegs, colours);
        const drawn = new Set();
        while (drawn.size < size) drawn.add(drawCode(shape, random));
        const codes = [...drawn].sort();
        const guesses = Array.from({ length: count }, (_, index) =>
          index % 5 === 0 ? codes[random(size)] : drawCode(shape, random),
        );
        const sizes = guesses.map((guess) => partsOf(codes, guess).map((part) => part.length));
        const expectations = {
          'expected-size': sizes.map((parts) => parts.reduce((sum, n) => sum + n * (n - 1), 0)),
          knuth: sizes.map((parts) => Math.max(1, ...parts) - 1),
        };
        for (const [method, ratings] of Object.entries(expectations)) {
          rater.load(codes.map(pack), GREEDY_MEASURES[method](size));
          const middling = ratings.toSorted((a, b) => a - b)[count >> 1];
          for (const [cutoff, probesOnly] of [
            [Infinity, false],
            [middling, false],
            [Infinity, true],
          ]) {
            rater.guesses.set(guesses.map(pack));
            const kept = Array.from(
              { length: rater.rate(count, cutoff, 0, probesOnly) },
              (_, at) => [unpack(rater.guesses[at]), rater.ratings[at]],
            );
            expect(kept).toEqual(
              guesses
                .map((guess, at) => [guess, ratings[at]])
                .filter(([guess, rating]) => rating < cutoff && !(probesOnly && drawn.has(guess))),
            );
          }
        }
      }
    },
  );

  test('rates guesses with symbols that no code has, whatever it rated before', () => {
    const random = seeded(11);
    const rater = createRater(4);
    for (let round = 0; round < 60; round++) {
      const codes = Array.from({ length: 1 + random(3) }, () => drawCode(shapeOf(4, 10), random));
      const guesses = Array.from({ length: 20 }, () => drawCode(shapeOf(4, 10), random));
      rater.load(codes.map(pack), GREEDY_MEASURES['most-parts'](codes.length));
      rater.guesses.set(guesses.map(pack));
      expect([...rater.ratings.subarray(0, rater.rate(20, Infinity, 0, false))]).toEqual(
        guesses.map((guess) =>
          partsOf(codes, guess).reduce((sum, part) => sum + part.length - 1, 0),
        ),
      );
    }
  });

  test('counts parts beyond 16 bits on the largest board', () => {
    const rater = createRater(6);
    rater.load(allCodes(shapeOf(6, 8)), GREEDY_MEASURES.knuth(8 ** 6));
    rater.guesses[0] = pack('888888');
    expect(rater.rate(1, Infinity, 0, false)).toBe(1);
    expect(rater.ratings[0]).toBe(7 ** 6 - 1);
  });
});

test.each([
  shapeOf(4, 6),
  shapeOf(4, 7, false),
  shapeOf(5, 4),
  shapeOf(3, 8),
  shapeOf(3, 9, false),
  shapeOf(3, 10),
  shapeOf(3, 10, false),
])('on %o, symmetry keeps the lowest guess for each way to split the codes', (shape) => {
  const random = seeded(7);
  const distinctGuesses = createDistinctGuesses(shape);
  for (let game = 0; game < 6; game++) {
    const guesses = Array.from({ length: 1 + (game % 2) }, () => drawCode(shape, random));
    const codes = fitting(shape, rowsFor(drawCode(shape, random), guesses));
    const symmetry = guesses.map(pack).reduce(symmetryAfter, openingSymmetry(shape));
    const lowestBySplit = (tried) => {
      const splitOf = (guess) =>
        partsOf(codes, guess)
          .map((part) => part.length)
          .sort()
          .join();
      return new Map(tried.toReversed().map((guess) => [splitOf(guess), guess]));
    };
    const kept = Array.from(distinctGuesses(codes.map(pack), symmetry), unpack);
    expect(lowestBySplit(kept)).toEqual(lowestBySplit(everyCode(shape)));
  }
});

// Up to renaming, a guess is a way to split its pegs into groups: the partitions of that number.
test.each([
  [shapeOf(4, 10), 5],
  [shapeOf(5, 10), 7],
  [shapeOf(4, 10, false), 1],
  [shapeOf(6, 10, false), 1],
])('%o has %i openings', (shape, count) => {
  expect(createDistinctGuesses(shape)(allCodes(shape), openingSymmetry(shape))).toHaveLength(count);
});

test('there are five openings on 4 pegs and 6 colours', () => {
  const shape = shapeOf(4, 6);
  const openings = createDistinctGuesses(shape)(allCodes(shape), openingSymmetry(shape));
  expect(Array.from(openings, unpack)).toEqual(['1111', '1112', '1122', '1123', '1234']);
});
