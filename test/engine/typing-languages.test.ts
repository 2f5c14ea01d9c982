import { expect, test } from 'vitest';
import { LEVELS } from '../../src/engine/rules.js';
import { readGuess } from '../../src/engine/typing/read-guess.js';
import { VOCABULARIES } from './typing-vocabularies.js';

const read = (language, typed, shape = LEVELS.hard) =>
  readGuess(typed, shape, VOCABULARIES[language]);

test.each([
  ['de', 'weiß WEISS weisse WEIẞ', '5555'],
  ['de', 'grün grun gruen und GRÜNE', '3333'],
  ['de', 'ro ge gr sch', '1236'],
  ['de', 'rotgelbundgrünblue', '1234'],
  ['de', 'rot g 🔵 white', '1345'],
  ['es', 'rojo azul verde y negro', '1436'],
  ['es', 'rojo y azul y verde y negro', '1436'],
  ['es', '1, 2, 3 y 4', '1234'],
  ['es', 'rojo azul verde y', '1432'],
  ['es', 'y rojo azul verde', '2143'],
  ['es', 'rojo y verde azul', '1234'],
  ['es', 'rojo y y azul', '1224'],
  ['es', 'rojo b y verde', '1423'],
  ['es', 'red blue y green', '1423'],
  ['es', 'roja blancas purpura b', '1584'],
  ['es', 'ro ro ro ro', '1111'],
  ['fr', 'rouge, verte, blanche et noire', '1356'],
  ['fr', 'rougevertetbleujaune', '1342'],
  ['fr', 'r j ble blan', '1245'],
  ['fr', 'bla bla bla bla', '6666'],
  ['pt-BR', 'vermelho, azul, verde e preta', '1436'],
  ['pt-BR', 'verdeeazul cor-de-laranja lilas', '3478'],
  ['pt-BR', 'azul verd br pr', '4356'],
  ['ru', 'жёлтый желтая ЧЁРНОЕ и черные', '2266'],
  ['ru', 'к ж з с', '1234'],
  ['ja', '赤黄緑青', '1234'],
  ['ja', '赤と黄色と緑、青。', '1234'],
  ['ja', 'あかきいろみどりあお', '1234'],
  ['ja', 'アカ・キ・ミドリ・アオ', '1234'],
  ['ja', 'ﾚｯﾄﾞｲｴﾛｰｸﾞﾘｰﾝﾌﾞﾙｰ', '1234'],
  ['ja', 'ホワイトとブラックとぱーぷるとオレンジ色', '5687'],
  ['ja', '「赤とYと🟢と４」', '1234'],
  ['ja', '赤yellowみと゛り4', '1234'],
  ['ja', 'むら みど しろ くろ', '8356'],
  ['hu', 'piros, sárga, zöld és kék', '1234'],
  ['hu', 'voros feher es fekete meg lila', '1568'],
  ['hu', 'pirosnarancssárgakékzöld', '1743'],
  ['hu', 'narancs sárga citrom sárga k', '7226'],
])('in %s, %j is %s', (language, typed, code) => {
  expect(read(language, typed)).toEqual({ kind: 'code', code });
});

const unknown = (word, suggestion) => ({ kind: 'unknown-word', word, suggestion });
const ambiguous = (word, pegs) => ({ kind: 'ambiguous', word, pegs });

test.each([
  ['de', 'rot yellow grün bl', ambiguous('bl', [4, 6])],
  ['de', 'rot yellow grün bla', ambiguous('bla', [4, 6])],
  ['de', 'rot gelb grün', { kind: 'wrong-length', count: 3 }],
  ['de', 'rot gelb grün Schwartz', unknown('Schwartz', 6)],
  ['es', 'rojo azul y verde', { kind: 'wrong-length', count: 3 }],
  ['es', 'r g y b w', { kind: 'wrong-length', count: 5 }],
  ['es', 'rojo a verde negro', ambiguous('a', [2, 4, 7])],
  ['es', 'red green white bluey', unknown('bluey', 4)],
  ['fr', 'rouge vert jaune bl', ambiguous('bl', [4, 5])],
  ['fr', 'rouge green jaune bla', ambiguous('bla', [5, 6])],
  ['fr', 'rougevertbleuj', unknown('rougevertbleuj', null)],
  ['pt-BR', 'ver azul azul azul', ambiguous('ver', [1, 3])],
  ['hu', 'piros fe kék zöld', ambiguous('fe', [5, 6])],
  ['ja', 'あ 赤 赤 赤', ambiguous('あ', [1, 4])],
  ['ja', 'フルー 赤 赤 赤', unknown('フルー', 4)],
  ['ja', '赤と青と緑', { kind: 'wrong-length', count: 3 }],
])('in %s, %j is refused', (language, typed, fault) => {
  expect(read(language, typed)).toEqual(fault);
});

test("a fault is about the pegs when the words are right in the player's language", () => {
  expect(read('de', 'rot lila grün blau', LEVELS.normal)).toEqual({ kind: 'not-in-play', peg: 8 });
  expect(read('es', '1, 1, 3 y 4', LEVELS.easy)).toEqual({ kind: 'repeated', peg: 1 });
});

test('a name given to two colours is refused, alone or in a run', () => {
  const { en } = VOCABULARIES;
  const vocabulary = { ...en, colours: { ...en.colours, 3: ['grue'], 4: ['grue'] } };
  expect(readGuess('grue r r r', LEVELS.hard, vocabulary)).toEqual(ambiguous('grue', [3, 4]));
  expect(readGuess('redgrue r r', LEVELS.hard, vocabulary)).toEqual(ambiguous('redgrue', [3, 4]));
});

test('a long run that splits in many ways, and then fails, is still refused', () => {
  const { en } = VOCABULARIES;
  const vocabulary = { ...en, colours: { ...en.colours, 1: ['a', 'aa', 'aaa'] } };
  expect(readGuess(`${'a'.repeat(399)}x`, LEVELS.hard, vocabulary).kind).toBe('unknown-word');
});
