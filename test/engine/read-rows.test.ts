import { describe, expect, test } from 'vitest';
import { vocabularyOf } from '../../src/bot/vocabulary.js';
import { drawCode, LEVELS } from '../../src/engine/rules.js';
import { scoreGuess } from '../../src/engine/score.js';
import { lettersOf, symbolsOf } from '../../src/engine/symbols.js';
import { readRows } from '../../src/engine/typing/rows/read-rows.js';
import { LANGUAGES } from '../../src/i18n/catalogues.js';
import { translatorFor } from '../../src/i18n/translator.js';
import { makeId, parseId } from '../../src/views/ids/custom-ids.js';
import { row, seeded, shapeOf } from '../solver/plain.js';

const read = (typed, language = 'en', board = null) =>
  readRows(typed, board, vocabularyOf(translatorFor(language)));

describe('a score', () => {
  test.each([
    ...['1b 2w', '1b2w', '2w 1b', '1B, 2W.', '(1b 2w)', '= 1b 2w', '→ 1b 2w', 'b1 w2', '1b 2c'],
    ...['1A2B', '1a 2b', '2B1A', '1S 2B', '1H2B', '１Ａ２Ｂ', '1б 2к', '1 бык, 2 коровы'],
    ...['1 black, 2 white', '2 whites and 1 black', 'one black peg and two white pegs'],
    ...['black: 1, white: 2', '1 bull, 2 cows', '1 strike 2 balls', '1 hit 2 blows'],
    ...[
      '1스트라이크 2볼',
      '2볼 1스트라이크',
      '1ヒット、2ブロー',
      '黒1白2',
      '1黑2白',
      '흑 1개, 백 2개',
    ],
    '1 in the right place, 2 in the wrong place',
  ])('%s is one black and two whites', (score) => {
    for (const guess of ['1234', '1 2 3 4', 'RYGB', 'red yellow green blue', '🔴🟡🟢🔵']) {
      expect(read(`${guess} ${score}`).clues, guess).toEqual([row('1234', 1, 2)]);
    }
  });

  test.each([
    ...['nothing', 'Nothing is correct.', 'none', '낫싱', '아웃', '0A0B'].map((text) => [
      text,
      0,
      0,
    ]),
    ['None of the numbers are correct', 0, 0],
    ['2 cows', 0, 2],
    ['1 black', 1, 0],
    ['2볼', 0, 2],
    ['黒1', 1, 0],
    ['no bulls, one cow', 0, 1],
    ['One number is correct and well placed', 1, 0],
    ['Two numbers are correct but wrongly placed', 0, 2],
  ])('%s is %i and %i', (score, black, white) => {
    for (const guess of ['654', '6 5 4', 'black white blue', 'K W B']) {
      expect(read(`${guess} ${score}`).clues, guess).toEqual([row('654', black, white)]);
    }
  });

  test.each(LANGUAGES)('is read as the bot writes it in %s', (language) => {
    const t = translatorFor(language);
    for (const key of ['score.short', 'score.long', 'digits.score.short', 'digits.score.long']) {
      for (let black = 0; black <= 6; black++) {
        for (let white = 0; black + white <= 6 && !(black === 5 && white); white++) {
          const guess = key.startsWith('digits') ? '123456' : 'RYGBWK';
          const typed = `${guess} ${t(key, { black, white })}`;
          expect(read(typed, language).clues, typed).toEqual([row('123456', black, white)]);
        }
      }
    }
  });

  test.each([
    ['1234 1b', 'half-score'],
    ['1234 2B', 'half-score'],
    ['RYGB 1w', 'half-score'],
    ['1234', 'no-score'],
    ['1234 1 2', 'no-score'],
    ['1234 1:2', 'no-score'],
    ['1234 1b 2b', 'no-score'],
    ['1234 11b 2w', 'no-score'],
    ['RYG 11 black 2 white', 'no-score'],
    ['red green blue black 1', 'no-score'],
    ['RYGB 2 red 1 white', 'no-score'],
    ['RYGB 1b 2 balls', 'no-score'],
    ['1234 3b 1w', 'bad-score'],
    ['1234 3b 2w', 'bad-score'],
  ])('%s is refused as %s', (typed, kind) => {
    expect(read(`1122 0b0w; ${typed}`)).toMatchObject({ kind, row: 1 });
  });

  test('in Czech, where b is white, a player’s own letters come first', () => {
    expect(read('RYGB 1č 2b', 'cs').clues).toEqual([row('1234', 1, 2)]);
    expect(read('RYGB 1b 2w', 'cs').clues).toEqual([row('1234', 1, 2)]);
    expect(read('RYGB 2b 1č', 'cs')).toMatchObject({ kind: 'two-scores' });
  });
});

describe('rows', () => {
  const clues = [row('682', 1, 0), row('2a6', 0, 2)];

  test.each([
    '682 1b0w; 206 0b2w',
    '682 1b0w;206 0b2w;',
    '682 1b0w\r\n\r\n206 0b2w\n',
    '６８２　１ｂ０ｗ；２０６　０ｂ２ｗ',
    '682 1b0w 206 0b2w',
    '682: 1b 0w, 206: 0b 2w',
    '1 682 1b0w\n2 206 0b2w',
    '1) 682 1b0w\n2) 206 0b2w',
    '682 1b0w. 206 0b2w.',
    'Row 1: 682 1b0w Row 2: 206 0b2w',
    '682 1 black, 0 white 206 0 black, 2 white',
    '1. 682 1 black 2. 206 2 white',
    '6 8 2 ONE NUMBER IS CORRECT AND WELL PLACED 2 0 6 TWO NUMBERS ARE CORRECT BUT WRONGLY PLACED',
    '682 - one digit is right and in its place. 206 - two digits are right but both are in the wrong place.',
    '1. 6 8 2 - 1 black\n2. 2 0 6 - 2 white',
  ])('%j is two rows', (typed) => {
    expect(read(typed)).toEqual({ shape: shapeOf(3, 10), clues });
  });

  test('colours with scores in words are parted where their line breaks were lost', () => {
    const rows = [row('1234', 1, 2), row('1156', 0, 1), row('4444', 0, 0)];
    expect(read('RYGB 1 black, 2 white rrwk 1 white, BBBB nothing').clues).toEqual(rows);
  });

  test.each([
    ['RYGB 1b0w', shapeOf(4, 6)],
    ['RYGB 1b0w; 1122 0b0w', shapeOf(4, 6)],
    ['RYGBO 1b0w', shapeOf(5, 8)],
    ['1 2 3 4 1b0w; 2 3 4 5 0b0w', shapeOf(4, 10)],
    ['1234 1b0w', shapeOf(4, 10)],
    ['1234 1A0B; 5678 nothing', shapeOf(4, 10, false)],
    ['1234 1A0B; 5578 0A0B', shapeOf(4, 10)],
    ['123456 1b0w', shapeOf(6, 10, false)],
  ])('%s suggests its board', (typed, shape) => {
    expect(read(typed).shape).toEqual(shape);
  });

  test.each([
    [' ; ', { kind: 'no-rows' }],
    ['1'.repeat(951), { kind: 'too-long' }],
    ['123 0b0w;'.repeat(13), { kind: 'too-many-rows', count: 13 }],
    ['12 1b0w', { kind: 'bad-width', count: 2 }],
    ['1234567 1b0w', { kind: 'bad-width', count: 7 }],
    ['112345 1b0w', { kind: 'too-many-codes', codes: 1_000_000 }],
    ['gr gr gr 1b0w', { kind: 'two-widths' }],
    ['123 1b0w; 1234 0b0w', { row: 1, fault: { kind: 'wrong-length' } }],
    ['103 1b0w; 12x 0b0w', { row: 1, fault: { kind: 'unknown-word', word: '12x' } }],
    ['red yelow green 1b0w', { row: 0, fault: { suggestion: 2 } }],
  ])('%s is refused', (typed, fault) => {
    expect(read(typed)).toMatchObject(fault);
  });

  test('a level is the board, and rows must suit it', () => {
    expect(read('1234 1A0B', 'en', LEVELS.normal).shape).toEqual(shapeOf(4, 6));
    expect(read('1134 1b0w', 'en', LEVELS.easy).fault).toMatchObject({ kind: 'repeated' });
  });

  test('any twelve come back from their text, and from a button', () => {
    const random = seeded(5);
    for (const shape of [shapeOf(3, 10), shapeOf(4, 6), shapeOf(6, 8), shapeOf(6, 10, false)]) {
      for (let round = 0; round < 20; round++) {
        const code = drawCode(shape, random);
        const guesses = Array.from({ length: 12 }, () => drawCode(shape, random));
        const own = {
          shape,
          clues: guesses.map((guess) => ({ guess, score: scoreGuess(code, guess) })),
        };
        const typed = own.clues.map(
          ({ guess, score }) =>
            `${lettersOf(symbolsOf(shape), guess)} ${score.black}b${score.white}w`,
        );
        expect(read(typed.join('; ')).clues).toEqual(own.clues);
        const latest = 999_999_999_999_999;
        expect(parseId(makeId('rows-as-hint', own, latest)).values).toEqual([own, latest]);
      }
    }
  });
});
