import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/engine/rules.js';
import { MAX_TYPED, readGuess } from '../../src/engine/typing/read-guess.js';
import cases from '../fixtures/guess-input.json';
import { VOCABULARIES } from './typing-vocabularies.js';

const read = (typed, shape = LEVELS.normal) => readGuess(typed, shape, VOCABULARIES.en);
const unknown = (word, suggestion = null) => ({ kind: 'unknown-word', word, suggestion });

describe('the worked examples', () => {
  test.each(cases.accepted)('$typed is $code', ({ typed, code }) => {
    expect(read(typed, LEVELS[cases.level])).toEqual({ kind: 'code', code });
  });

  const faults = {
    '3 pegs, and 4 are needed': { kind: 'wrong-length', count: 3 },
    '5 pegs, and 4 are needed': { kind: 'wrong-length', count: 5 },
    "no colour 'gren'; suggests green": unknown('gren', 3),
    "no colour 'grey'": unknown('grey'),
    "'bl' may be blue or black": { kind: 'ambiguous', word: 'bl', pegs: [4, 6] },
    'orange is not in this game; lists the six that are': { kind: 'not-in-play', peg: 7 },
    'digits run from 1 to 6': { kind: 'bad-digit', digit: '0' },
    'shows an example': { kind: 'empty' },
    'unknown word, quoted as plain text, pinging nobody': unknown('@everyone'),
  };
  test.each(cases.refused)('$typed is refused: $says', ({ typed, says }) => {
    expect(read(typed, LEVELS[cases.level])).toEqual(faults[says]);
  });
});

test.each([
  ['❤️💛💚💙', '1234'],
  ['❤🤍🖤🧡', '1567'],
  ['💜🟣🟪🟧', '8887'],
  ['⬜️◼️◽▪️', '5656'],
  ['1️⃣2️⃣3⃣8️⃣', '1238'],
  ['red2️⃣gre🔵', '1234'],
  [':heart::yellow_heart::green_square::BLUE_CIRCLE:', '1234'],
  [':white_large_square: :black_medium_small_square: :large_blue_circle: :seven:', '5647'],
  ['<:red:123456789012345678><a:black_:1> :_white::PURPLE:', '1658'],
  ['red:green:blue:white', '1345'],
  ['r:o:b:y', '1742'],
  ['red:green:blue_circle:w', '1345'],
  ['||**red**|| __yellow__ ~~green~~ ```blue```', '1234'],
  ['> “red” «yellow» (green) [blue]!?', '1234'],
  ['red/yellow\\green+blue', '1234'],
  ['red & yellow; green → blue…', '1234'],
  ['red\u00a0yellow\u3000green\r\n\tblue', '1234'],
  ['r\u3164y\u2800g\u2009b', '1234'],
  ['\ufeff\u202ere\u200bd yel\u00adlow\u200d \u2060green blue\u200e', '1234'],
  ['ｒｅｄ，２　：ｇｒｅｅｎ＿ｃｉｒｃｌｅ：Ｂ', '1234'],
  ['𝐫𝐞𝐝 ② gréen B', '1234'],
  ['re ye wh pu', '1258'],
  ['r2 g4', '1234'],
  ['redandyellow green AND blue', '1234'],
  ['red gr or blue', '1374'],
  ['gr or', '3171'],
  ['gr by', '3142'],
  ['gr r b y', '3142'],
  ['red gb white', '1345'],
])('%j is %s', (typed, code) => {
  expect(read(typed, LEVELS.hard)).toEqual({ kind: 'code', code });
});

test.each([
  ['', { kind: 'empty' }],
  ['** \u200b, and', { kind: 'empty' }],
  ['red gr blue', { kind: 'wrong-length', count: 3 }],
  ['red blue or', { kind: 'not-in-play', peg: 7 }],
  ['1238', { kind: 'not-in-play', peg: 8 }],
  ['rg9b', { kind: 'bad-digit', digit: '9' }],
  ['1️⃣2️⃣3️⃣0️⃣', { kind: 'bad-digit', digit: '0' }],
  ['red BL green white', { kind: 'ambiguous', word: 'BL', pegs: [4, 6] }],
  ['yelgre blue red', unknown('yelgre')],
  ['red2 green blue', unknown('red2', 1)],
  ['red gre\u200by blue', unknown('grey')],
  ['Ｇｒｅｎ r r r', unknown('Ｇｒｅｎ', 3)],
  ['rde r r r', unknown('rde', 1)],
  ['yelolww r r r', unknown('yelolww', 2)],
  ['orannge r r r', unknown('orannge')],
  ['pink r r r', unknown('pink')],
  ['rot gelb grün blau', unknown('rot')],
  ['🔴🟤🟢🔵', unknown('🟤')],
  ['❤️‍🔥🟡🟢🔵', unknown('🔥')],
  ['🇬🇧 r r', unknown('🇬🇧')],
  [':brown_circle: r r r', unknown('brown')],
  ['<:ruby:1234> r r r', unknown('<:ruby:1234>')],
  ['<@1234>', unknown('@1234')],
  ['r y g b \u0301', unknown('\u0301')],
  ['r y g b \ud83d', unknown('\ufffd')],
  ['constructor', unknown('constructor')],
  ['x'.repeat(32), unknown('x'.repeat(32))],
  ['x'.repeat(33), unknown(`${'x'.repeat(31)}…`)],
  ['𝐱'.repeat(40), unknown(`${'𝐱'.repeat(15)}…`)],
])('%j is refused', (typed, fault) => {
  expect(read(typed)).toEqual(fault);
});

test('a game without repeats names the colour that stands twice', () => {
  expect(read('red blue 🔵 green', LEVELS.easy)).toEqual({ kind: 'repeated', peg: 4 });
});

test('text is read up to the limit and refused past it', () => {
  expect(read('rygb'.padEnd(400))).toEqual({ kind: 'code', code: '1234' });
  expect(read('rygb'.padEnd(401))).toEqual({ kind: 'too-long', limit: 400 });
});

test('six of the longest custom emoji fit within the limit', () => {
  const name = 'n'.repeat(32);
  const typed = `<a:${name}:${'9'.repeat(20)}>, `.repeat(6);
  const vocabulary = { ...VOCABULARIES.en, emoji: new Map([[name, 2]]) };
  expect(typed.length).toBeLessThanOrEqual(MAX_TYPED);
  expect(readGuess(typed, { pegs: 6, colours: 2, repeats: true }, vocabulary).code).toBe('222222');
});

test('emoji uploaded after the first guess are read', () => {
  const vocabulary = { ...VOCABULARIES.en, emoji: new Map() };
  expect(readGuess('<:c_r:1> ygb', LEVELS.normal, vocabulary).kind).toBe('unknown-word');
  vocabulary.emoji.set('c_r', 1);
  expect(readGuess('<:c_r:1> ygb', LEVELS.normal, vocabulary).code).toBe('1234');
});
