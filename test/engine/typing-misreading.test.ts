import { expect, test } from 'vitest';
import { LEVELS } from '../../src/engine/rules.js';
import { readGuess } from '../../src/engine/typing/read-guess.js';
import { suggestGuesses } from '../../src/engine/typing/suggest.js';
import { VOCABULARIES } from './typing-vocabularies.js';

const read = (typed, language = 'en', level = 'normal', board = language) =>
  readGuess(typed, LEVELS[level], { ...VOCABULARIES[language], board: VOCABULARIES[board] });

test.each([
  ['en', '2 red 2 blue', '1144', '2124'],
  ['en', '3 red 1 blue', '1114', '3114'],
  ['en', '2 red blue green', '1143', '2143'],
  ['en', 'red*2 blue*2', '1144', '1242'],
  ['en', '2r2b', '1144', '2124'],
  ['en', 'r2 b2', '1144', '1242'],
  ['en', '2🔴 2🔵', '1144', '2124'],
  ['en', '2️⃣🔴2️⃣🔵', '1144', '2124'],
  ['es', '2 rojos y 2 azules', '1144', '2124'],
  ['ja', '赤2青2', '1144', '1242'],
  ['ru', '2к2с', '1144', '2124'],
  ['en', '4 red', '1111', null],
  ['en', 'red 4', '1111', null],
  ['en', '3 red and blue', '1114', null],
  ['en', '1 red 1 blue 2 green', '1433', null],
])('in %s, the digits of %j may be counts', (language, typed, counted, literal) => {
  expect(read(typed, language)).toEqual({ kind: 'counts', counted, literal });
});

test('counts are noticed where "y" as yellow would fill the row', () => {
  expect(read('3 rojos y 2 azules', 'es', 'expert')).toMatchObject({
    kind: 'counts',
    counted: '11144',
  });
});

test.each([
  ['red 2 G ⚫', '1236'],
  ['r2 g4', '1234'],
  ['red 3 4 blue', '1344'],
  ['1.2.3.4', '1234'],
  ['1. 2. 3. 4.', '1234'],
  ['(1) (2) (3) (4)', '1234'],
  ['#1 #2 #3 #4', '1234'],
  ['red:3:blue:white', '1345'],
  ['red red blue 4.', '1144'],
  ['okrb', '7614'],
  ['ok rb', '7614'],
  ['o k red blue', '7614'],
  ['🔴🟡🟢◾', '1236'],
  ['🔴🟡 gb', '1234'],
  ['violet VIOLET red violet', '8818'],
])('%j is still the guess %s', (typed, code) => {
  expect(read(typed, 'en', 'hard')).toEqual({ kind: 'code', code });
});

test.each([
  ['1. red red blue', '1.'],
  ['2) rgb', '2)'],
  ['3: 🔴🔴🔵', '3:'],
  ['#1 red red blue', '#1'],
  ['１．red red blue', '１.'],
  ['1. red 2. blue', '1.'],
  ['10. red red blue green', '10.'],
  ['1. 234', '1.'],
  ['1. 1234', '1.'],
])('%j has a list number', (typed, word) => {
  expect(read(typed)).toEqual({ kind: 'list-number', word });
  expect(suggestGuesses(typed, LEVELS.normal, VOCABULARIES.en)).toEqual([typed]);
});

test.each([
  ['en', 'ok red blue', 'ok'],
  ['en', 'red blue GO', 'GO'],
  ['en', 'bro 🔴', 'bro'],
  ['en', 'gg red blue', 'gg'],
  ['de', 'ok rot blau', 'ok'],
  ['ru', 'ок красный синий', 'ок'],
])('in %s, %j has a word of chat, on any level', (language, typed, word) => {
  for (const level of ['normal', 'hard']) {
    expect(read(typed, language, level)).toEqual({ kind: 'word-or-letters', word });
  }
});

const own = (...names) => names.map((name) => `<:${name}:1400000000000000000>`).join('');

test.each([
  '`3`🔴🟡🟢🔵`RYGB 1b 2w`◾◽◽',
  '03🔴🟡🟢🔵RYGB 0b 0w',
  '🔴🟡🟢🔵 RYGB',
  '🔴🟡🟢🔵◾◽',
  'RYGB 1s 2w',
  '3🔴🟡🟢🔵RYGB 黒1白2◾◽◽',
  `\`3\` ${own('red', 'yellow', 'green', 'blue')} ${own('black_key', 'white_key', 'no_key', 'no_key')}`,
  '3 :_red::_yellow::_green::_blue: :_no_key::_no_key::_no_key::_no_key:',
  `${own('red_', 'yellow_', 'green_', 'blue_')}\`RYGB 1b 0w\`${own('black_key_')}`,
])('%j is a pasted row', (typed) => {
  expect(read(typed)).toEqual({ kind: 'pasted-row', pegs: '1234' });
});

test.each([
  ['en', 'R Y G В', 'В', 'В', 'B'],
  ['en', 'RYGΒ', 'RYGΒ', 'Β', 'B'],
  ['en', 'rеd r r r', 'rеd', 'е', 'e'],
  ['ru', 'R Y G В', 'В', 'В', 'B'],
  ['ru', 'к ж з c', 'c', 'c', 'с'],
])('in %s, %j has a letter of another alphabet', (language, typed, word, letter, meant) => {
  expect(read(typed, language)).toEqual({ kind: 'look-alike', word, letter, meant });
});

test('violet is purple, and takes no beginning from another language', () => {
  expect(read('violet red red red')).toEqual({ kind: 'not-in-play', peg: 8 });
  expect(read('v r r r', 'hu', 'hard').code).toBe('1111');
});

test.each(['кжзс', 'КЖЗС', 'кж зс', 'кж з с'])('in Russian, %j is 1234', (typed) => {
  expect(read(typed, 'ru').code).toBe('1234');
});

test("the board's language is tried after English and the player's own", () => {
  expect(read('rot gelb grün blau', 'en', 'normal', 'de').code).toBe('1234');
  expect(read('rot gelb grün blau', 'fr', 'normal', 'de').code).toBe('1234');
  // French has "ro" for rouge, and Portuguese for roxo.
  expect(read('ro ro ro ro', 'fr', 'hard', 'pt-BR').code).toBe('1111');
  // Portuguese would take the "y" for yellow.
  expect(read('verde azul y negro', 'es', 'normal', 'pt-BR')).toEqual({
    kind: 'wrong-length',
    count: 3,
  });
});

test('a fault is named in whichever language the guess was written', () => {
  const misspelt = (word) => ({ kind: 'unknown-word', word, suggestion: 6 });
  expect(read('rot gelb grün schwartz', 'fr', 'normal', 'de')).toEqual(misspelt('schwartz'));
  expect(read('rouge vert bleu noirr', 'fr', 'normal', 'de')).toEqual(misspelt('noirr'));
  expect(read('rot gelb grün', 'en', 'normal', 'de')).toEqual({ kind: 'wrong-length', count: 3 });
});
