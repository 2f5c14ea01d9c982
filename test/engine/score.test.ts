import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawCode, findRulesFault, isCode, LEVELS, levelOf } from '../../src/engine/rules.js';
import { fits, keysOf, scoreCanExist, scoreGuess } from '../../src/engine/score.js';

const RUNS = { seed: 1296, numRuns: 1000 };

function allCodes(pegs, colours) {
  if (pegs === 0) return [''];
  const digits = [...'12345678'.slice(0, colours)];
  return allCodes(pegs - 1, colours).flatMap((start) => digits.map((digit) => start + digit));
}
const CODES = allCodes(4, 6);

/** Knuth's definition: all the keys together are the sum, by colour, of the smaller count. */
function naiveScore(code, guess) {
  let black = 0;
  for (let slot = 0; slot < code.length; slot++) if (code[slot] === guess[slot]) black++;
  let keys = 0;
  for (const colour of '12345678') keys += Math.min(count(code, colour), count(guess, colour));
  return { black, white: keys - black };
}

function count(row, wanted) {
  let found = 0;
  for (let slot = 0; slot < row.length; slot++) if (row[slot] === wanted) found++;
  return found;
}

function scored(code, guess) {
  const { black, white } = scoreGuess(code, guess);
  return `${black},${white}`;
}

describe('scoring', () => {
  test('all 1296 × 1296 pairs agree with the naive scorer', () => {
    const wrong = [];
    for (const code of CODES) {
      for (const guess of CODES) {
        const { black, white } = scoreGuess(code, guess);
        const naive = naiveScore(code, guess);
        if (black !== naive.black || white !== naive.white) wrong.push({ code, guess });
      }
    }
    expect(CODES).toHaveLength(1296);
    expect(wrong.slice(0, 5)).toEqual([]);
  });

  const SCORES = '0,0 0,1 0,2 0,3 0,4 1,0 1,1 1,2 1,3 2,0 2,1 2,2 3,0 4,0'.split(' ');
  test.each([
    ['1122', [256, 256, 96, 16, 1, 256, 208, 36, 0, 114, 32, 4, 20, 1]],
    ['1123', [81, 276, 222, 44, 2, 182, 230, 84, 4, 105, 40, 5, 20, 1]],
    ['1234', [16, 152, 312, 136, 9, 108, 252, 132, 8, 96, 48, 6, 20, 1]],
  ])('the opening %s parts the codes as published', (guess, sizes) => {
    const scores = CODES.map((code) => scored(code, guess));
    expect(SCORES.map((score) => count(scores, score))).toEqual(sizes);
  });

  test("Knuth's example game leaves 256, 44, 7 and then 1 code", () => {
    let left = CODES;
    const story = ['1122', '1344', '3526', '1462'].map((guess) => {
      left = left.filter((code) => fits(code, { guess, score: scoreGuess('3632', guess) }));
      return `${scored('3632', guess)} leaves ${left.length}`;
    });
    expect(story).toEqual(['1,0 leaves 256', '0,1 leaves 44', '1,2 leaves 7', '1,1 leaves 1']);
    expect(left).toEqual(['3632']);
  });

  test.each([
    ['repeats do not inflate the whites', '1234', '1122', '1,1'],
    ['one colour four times earns one key', '1234', '1111', '1,0'],
    ['two swapped pairs are all white', '1212', '2121', '0,4'],
  ])('%s', (_, code, guess, score) => {
    expect(scored(code, guess)).toBe(score);
  });

  test('a black takes its peg before any white, and the leftmost rival takes the white', () => {
    expect(keysOf('1234', '2221')).toEqual(['none', 'black', 'none', 'white']);
    expect(keysOf('1234', '1122')).toEqual(['black', 'none', 'white', 'none']);
  });

  test('just fourteen scores can exist on four pegs, and 3,1 is not one', () => {
    const range = [-1, 0, 1, 2, 3, 4, 5];
    const possible = range.flatMap((black) =>
      range
        .filter((white) => scoreCanExist(4, { black, white }))
        .map((white) => `${black},${white}`),
    );
    expect(possible).toEqual(SCORES);
  });

  const slots = fc.array(fc.tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 8 })), {
    minLength: 3,
    maxLength: 6,
  });
  const rowsOf = (pairs) => [0, 1].map((side) => pairs.map((pair) => pair[side]).join(''));

  test('on any board a score is the naive one, can exist, and is the same from either side', () => {
    fc.assert(
      fc.property(slots.map(rowsOf), ([code, guess]) => {
        const score = scoreGuess(code, guess);
        expect(score).toEqual(naiveScore(code, guess));
        expect(score).toEqual(scoreGuess(guess, code));
        expect(scoreCanExist(code.length, score)).toBe(true);
        expect(scoreGuess(code, code)).toEqual({ black: code.length, white: 0 });
      }),
      RUNS,
    );
  });

  test('shuffling the slots of both rows alike changes no score', () => {
    const shuffles = slots.chain((pairs) =>
      fc.tuple(fc.constant(pairs), fc.shuffledSubarray(pairs, { minLength: pairs.length })),
    );
    fc.assert(
      fc.property(shuffles, ([pairs, shuffled]) => {
        expect(scored(...rowsOf(shuffled))).toBe(scored(...rowsOf(pairs)));
      }),
      RUNS,
    );
  });
});

describe('rules', () => {
  test.each([
    ['normal', 1296, CODES],
    ['easy', 360, CODES.filter((code) => new Set(code).size === 4)],
  ])('on %s each of the %i codes comes from one run of draws', (level, total, codes) => {
    // Counting through the mixed-radix numbers gives every run of draws once.
    const drawn = Array.from({ length: total }, (_, number) => {
      let rest = number;
      return drawCode(LEVELS[level], (bound) => {
        const draw = rest % bound;
        rest = Math.floor(rest / bound);
        return draw;
      });
    });
    expect(drawn.sort()).toEqual(codes);
    expect(allCodes(4, 8).filter((code) => isCode(LEVELS[level], code))).toEqual(codes);
  });

  test.each(['', '123', '12345', '0123', '1237', 'RYGB', '12 3', '１２３４', '12🔴'])(
    '%j is no code',
    (text) => {
      expect(isCode(LEVELS.normal, text)).toBe(false);
    },
  );

  test('every level is lawful and known by its rules', () => {
    for (const [level, rules] of Object.entries(LEVELS)) {
      expect(findRulesFault(rules)).toBeUndefined();
      expect(levelOf({ ...rules })).toBe(level);
    }
    expect(levelOf({ ...LEVELS.normal, guesses: 9 })).toBeNull();
  });

  test.each([
    ['pegs', 3, 6],
    ['colours', 2, 10],
    ['guesses', 1, 12],
  ])('%s run from %i to %i', (option, min, max) => {
    const faultAt = (value) => findRulesFault({ ...LEVELS.normal, [option]: value });
    for (const value of [min, max]) expect(faultAt(value)).toBeUndefined();
    for (const value of [min - 1, max + 1, min + 0.5, Number.NaN]) {
      expect(faultAt(value)).toEqual({ kind: 'out-of-range', option, min, max });
    }
  });

  test('without repeats there must be a colour for every peg', () => {
    const rules = { pegs: 5, colours: 4, repeats: false, guesses: 10 };
    expect(findRulesFault(rules)).toEqual({ kind: 'too-few-colours', pegs: 5, colours: 4 });
    expect(findRulesFault({ ...rules, colours: 5 })).toBeUndefined();
  });
});
