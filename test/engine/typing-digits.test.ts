import { describe, expect, test } from 'vitest';
import { findRulesFault, LEVELS } from '../../src/engine/rules.js';
import { readGuess } from '../../src/engine/typing/read-guess.js';
import { suggestGuesses } from '../../src/engine/typing/suggest.js';
import { VOCABULARIES } from './typing-vocabularies.js';

const BASEBALL = { pegs: 3, colours: 9, repeats: false };
const read = (typed, shape = LEVELS.numbers, language = 'en') =>
  readGuess(typed, shape, VOCABULARIES[language]);
const code = (digits) => ({ kind: 'code', code: digits.replaceAll('0', 'a') });
const unknown = (word) => ({ kind: 'unknown-word', word, suggestion: null });

test.each([
  ...['0129', ' 0 1 2 9 ', '0,1,2,9', '0, 1, 2 and 9', '01 29', '0-1-2-9', '0.1.2.9', '0129.'],
  ...['`0129`', '**0129**', '||0129||', '"0129"', '0\u200b129'],
  ...['０１２９', '０、１、２、９', '०१२९', '๐๑๒๙', '٠١٢٩', '۰۱۲۹', '⓪①②⑨', '𝟎𝟏𝟐𝟗'],
  ...['〇一二九', '零一二九', '○一二九', '零壹贰玖', '0一２九'],
  ...['0️⃣1️⃣2️⃣9️⃣', '0⃣ 1⃣ 2⃣ 9⃣', ':zero::one: :two::NINE:'],
  ...['3) 0129 1b 2c', '`03)` **`0129`** `1b 2c`', '3)\u00a00129\u00a01b\u00a02c', '3 0129 1A2B'],
  ...['0129 1S 2B', '0129 1б 2к', '0129: 1 bull, 2 cows', '10) 0129', '3. 0129'],
])('%s is 0129, in every language', (typed) => {
  for (const language of Object.keys(VOCABULARIES)) {
    expect(read(typed, LEVELS.numbers, language), language).toEqual(code('0129'));
  }
});

test.each([
  ['es', '0, 1, 2 y 9'],
  ['ja', '〇と一と二と九'],
  ['ru', '0, 1, 2 и 9'],
])('in %s, the "and" of %s is passed over', (language, typed) => {
  expect(read(typed, LEVELS.numbers, language)).toEqual(code('0129'));
});

test.each([
  ['', { kind: 'empty' }],
  ['123', { kind: 'wrong-length', count: 3 }],
  ['1 0123', { kind: 'wrong-length', count: 5 }],
  ['10 1 2 3', { kind: 'wrong-length', count: 5 }],
  ['0120', { kind: 'repeated', peg: 10 }],
  ['1. 234', { kind: 'list-number', word: '1.' }],
  ['red yellow green blue', unknown('red')],
  ['RYGB', unknown('RYGB')],
  ['🔴🟡🟢🔵', unknown('🔴')],
  ['O123', unknown('O123')],
  ['a123', unknown('a123')],
  ['🔟123', unknown('🔟')],
  ['一千二百三十四', unknown('千')],
  ['0123 1b', unknown('1b')],
  ['0123 or 4567', unknown('or')],
  ['<@1234>', unknown('@1234')],
  ['1'.repeat(401), { kind: 'too-long', limit: 400 }],
])('%s is no guess', (typed, fault) => {
  expect(read(typed)).toEqual(fault);
});

test('nine symbols are the digits 1 to 9', () => {
  expect(read('789', BASEBALL)).toEqual(code('789'));
  expect(read('780', BASEBALL)).toEqual({ kind: 'not-in-play', peg: 10 });
});

test('every four digits are read as typed and suggested so, unless one comes twice', () => {
  for (let number = 0; number < 10_000; number++) {
    const typed = String(number).padStart(4, '0');
    const isCode = new Set(typed).size === 4;
    expect(read(typed)).toMatchObject(isCode ? code(typed) : { kind: 'repeated' });
    expect(suggestGuesses(typed, LEVELS.numbers, VOCABULARIES.en)).toEqual([typed]);
  }
});

test.each([
  ['〇 一 二 三', ['0123']],
  ['01', ['01']],
  ['re', ['re']],
  [' ', []],
  ['1 '.repeat(60), []],
])('the only suggestion for "%s" plays what was typed', (typed, choices) => {
  expect(suggestGuesses(typed, LEVELS.numbers, VOCABULARIES.en)).toEqual(choices);
});

describe('the size of a board', () => {
  const faultOf = (pegs, colours, repeats) =>
    findRulesFault({ pegs, colours, repeats, guesses: 10 });

  test('may be as large as six pegs of eight colours', () => {
    expect([faultOf(6, 8, true), faultOf(5, 10, true), faultOf(6, 10, false)]).toEqual(
      Array(3).fill(undefined),
    );
  });

  test('is refused past that', () => {
    expect(faultOf(6, 9, true)).toEqual({ kind: 'too-many-codes', codes: 531_441, most: 262_144 });
    expect(faultOf(6, 10, true)).toMatchObject({ codes: 1_000_000 });
  });
});
