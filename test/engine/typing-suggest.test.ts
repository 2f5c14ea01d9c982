import { expect, test } from 'vitest';
import { LEVELS } from '../../src/engine/rules.js';
import { suggestGuesses } from '../../src/engine/typing/suggest.js';
import { VOCABULARIES } from './typing-vocabularies.js';

const suggest = (typed, language = 'en', shape = LEVELS.normal) =>
  suggestGuesses(typed, shape, VOCABULARIES[language]);

test('a whole guess is offered alone, tidied', () => {
  expect(suggest(' **Red**,  yellow-green\u200b blue. ')).toEqual(['Red yellow green blue']);
});

test('emoji are shown as pegs, however long their source', () => {
  const typed = `${'<:red:12345678901234567890> '.repeat(3)} :black_large_square:`;
  expect(suggest(typed)).toEqual(['🔴 🔴 🔴 ⚫']);
});

test('a mistake is offered as it stands, and never mended', () => {
  expect(suggest('red gren blue white')).toEqual(['red gren blue white']);
  expect(suggest('r y g b w')).toEqual(['r y g b w']);
});

test('the last word is completed with every colour in play that it could begin', () => {
  expect(suggest('red bl')).toEqual(['red bl', 'red blue', 'red black']);
  expect(suggest('red pur')).toEqual(['red pur']);
  expect(suggest('rojo azul verde y n', 'es')).toEqual([
    'rojo azul verde y n',
    'rojo azul verde y negro',
  ]);
  expect(suggest('赤黄緑 あ', 'ja')).toEqual(['赤黄緑 あ', '赤黄緑 赤', '赤黄緑 青']);
});

test("the next colour is offered in the player's language, without repeats where they are barred", () => {
  expect(suggest('rot 2 🟢', 'de', LEVELS.easy)).toEqual([
    'rot 2 🟢',
    'rot 2 🟢 blau',
    'rot 2 🟢 weiß',
    'rot 2 🟢 schwarz',
  ]);
});

test('no colour is offered that would turn an "and" into yellow', () => {
  expect(suggest('rojo y azul', 'es')).toEqual(['rojo y azul']);
});

test.each(['', ' , \u200b', 'x'.repeat(101), 'rygb'.padEnd(401)])(
  'nothing is offered where the text itself cannot be (%#)',
  (typed) => {
    expect(suggest(typed)).toEqual([]);
  },
);
