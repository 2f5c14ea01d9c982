import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSlowToJudge, judgeGuess } from '../../src/engine/game.js';
import { MODE_NAMES, MODES } from '../../src/engine/modes.js';
import { drawCode, LEVELS } from '../../src/engine/rules.js';
import { everyCode, fitting, rowsFor, seeded } from '../solver/plain.js';

const rules = fc
  .record({
    pegs: fc.integer({ min: 3, max: 6 }),
    colours: fc.integer({ min: 2, max: 8 }),
    guesses: fc.integer({ min: 1, max: 12 }),
    repeats: fc.boolean(),
  })
  .filter(({ pegs, colours, repeats }) => repeats || colours >= pegs);
const seed = fc.integer({ min: 1, max: 2 ** 30 });

test('a game ends on its code or its last guess, and a repeated guess is no move', () => {
  const ends = fc.property(rules, seed, (rules, seed) => {
    const random = seeded(seed);
    const code = drawCode(rules, random);
    const played = [];
    for (let ending = null; !ending; ) {
      const guess = random(12) === 0 ? code : drawCode(rules, random);
      const game = { mode: 'fair', rules, code, moves: Object.freeze(rowsFor(code, played)) };
      const verdict = judgeGuess(Object.freeze(game), guess);
      if (played.includes(guess)) {
        expect(verdict).toEqual({ kind: 'already-played', row: played.indexOf(guess) });
        continue;
      }
      const last = played.push(guess) === rules.guesses;
      ending = guess === code ? 'won' : last ? 'lost' : null;
      expect(verdict).toEqual({ kind: 'scored', score: rowsFor(code, [guess])[0].score, ending });
    }
  });
  fc.assert(ends, { seed: 1977, numRuns: 300 });
});

test('the devious codemaker never lies, and is beaten only by the last code left', () => {
  const honest = fc.property(fc.constantFrom(LEVELS.easy, LEVELS.normal), seed, (rules, seed) => {
    const random = seeded(seed);
    const moves = [];
    let codes = everyCode(rules);
    for (let ending = null; !ending; ) {
      const guess = codes[random(codes.length)];
      const verdict = judgeGuess({ mode: 'devious', rules, code: null, moves }, guess);
      expect(verdict.ending === 'won').toBe(codes.length === 1);
      moves.push({ guess, score: verdict.score });
      codes = fitting(rules, moves);
      expect(codes.length).toBeGreaterThan(0);
      ending = verdict.ending;
    }
  });
  fc.assert(honest, { seed: 1977, numRuns: 20 });
});

test.each(MODE_NAMES)('the mode %s dodges just if the table says that it is devious', (mode) => {
  const { ending } = judgeGuess({ mode, rules: LEVELS.normal, code: '1122', moves: [] }, '1122');
  expect(ending).toBe(MODES[mode].devious ? null : 'won');
});

test('only a devious game on a large board is slow to judge', () => {
  const largest = { pegs: 6, colours: 8, repeats: true, guesses: 12 };
  expect(isSlowToJudge({ mode: 'devious', rules: largest })).toBe(true);
  expect(isSlowToJudge({ mode: 'devious', rules: LEVELS.normal })).toBe(false);
  expect(isSlowToJudge({ mode: 'fair', rules: largest })).toBe(false);
});
