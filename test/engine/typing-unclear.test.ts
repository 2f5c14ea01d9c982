import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS } from '../../src/engine/rules.js';
import { fold } from '../../src/engine/typing/fold.js';
import { readGuess } from '../../src/engine/typing/read-guess.js';
import { VOCABULARIES } from './typing-vocabularies.js';

const read = (language, typed, level = 'hard') =>
  readGuess(typed, LEVELS[level], VOCABULARIES[language]);
const unknown = (word) => ({ kind: 'unknown-word', word });
const initial = (word, pegs) => ({ kind: 'letter-or-initial', word, pegs });
const wordOr = (word, peg) => ({ kind: 'word-or-colour', word, peg });

test.each([
  ['pl', 'b n n b', initial('b', [4, 5])],
  ['pl', 'bb nieb nieb', initial('b', [4, 5])],
  ['it', 'n n g g', initial('g', [2, 3])],
  ['hu', 'k s z k', initial('k', [4, 6])],
  ['ja', '白、黄緑、黒', unknown('黄緑')],
  ['ja', '白と黄緑と黒', unknown('黄緑')],
  ['de', 'Blaugrün rot gelb', unknown('Blaugrün')],
  ['en', 'violet violet redviolet', unknown('redviolet')],
  ['vi', 'vàng đỏ là đen', unknown('là')],
  ['vi', 'vâng đỏ đỏ đen', unknown('vâng')],
  ['vi', 'đỏ ở trắng đen', unknown('ở')],
  ['vi', 'đỏ đỏ xanh, lá đen', { kind: 'ambiguous', word: 'xanh' }],
  ['en', 'blå blå blå blå', unknown('blå')],
  ['el', 'κο κι πρ μπ μα', wordOr('κι', 2)],
  ['hi', 'lal hara or neela', wordOr('or', 7)],
  ['en', 'red green or blue', wordOr('or', 7)],
  ['es', 'rojo verde o azul', wordOr('o', 7)],
  ['ja', '赤黄青ｗ', wordOr('ｗ', 5)],
  ['ja', '赤 青 ww', wordOr('ww', 5)],
  ['th', 'แดง555', wordOr('555', 5)],
  ['es', 'color rojo, color azul y color verde', { kind: 'wrong-length', count: 3 }],
  ['sv-SE', 'rö rö', { kind: 'wrong-length', count: 2 }],
  ['nl', 'red green bl wit', { kind: 'ambiguous', word: 'bl' }],
])('in %s, %j is refused with its cause', (language, typed, fault) => {
  expect(read(language, typed)).toMatchObject(fault);
});

test('an orange of two names is not two pegs', () => {
  expect(read('zh-CN', '橘黄色 蓝色 白色 黑色', 'expert').code).toBeUndefined();
});

test.each([
  ['pl', 'b b b b', '4444'],
  ['pl', 'czerwony b b biały', '1445'],
  ['pl', 'czer czar nieb ziel', '1643'],
  ['de', 'r s w b', '1654'],
  ['de', 'rot o blau grün', '1743'],
  ['de', 'rot gelb grün bl', '1234'],
  ['nl', 'rood geel groen bl', '1234'],
  ['nl', 'ro ge gr bl', '1234'],
  ['fr', 'rouge vert jaune bla', '1325'],
  ['es', 'rojo verde O azul', '1374'],
  ['es', 'rojo verde azúl negro', '1346'],
  ['ro', 'roşu alb verde şi negru', '1536'],
  ['vi', 'vang đỏ la đen', '2136'],
  ['vi', 'đỏ vàng xanh la cây và đen', '1236'],
  ['el', 'κόκκινο κίτρινο μπλέ κι άσπρο', '1245'],
  ['ja', '赤黄 緑青', '1234'],
  ['ja', '赤赤 青 白', '1145'],
  ['ja', '赤 黄 青 W', '1245'],
  ['ja', '赤ー青ー白ー黒', '1456'],
  ['ja', 'レッドーブルーーしろｰくろ', '1456'],
  ['ja', '１ー２ー３ー４', '1234'],
  ['ko', '빨강ㅡ노랑ㅡ초록ㅡ파랑', '1234'],
  ['ko', '빨강이랑 노랑이랑 초록이랑 파랑', '1234'],
  ['ko', '빨간 색 노란 색 초록 색 파란 색이요', '1234'],
  ['zh-CN', '桔色 红色 白色 黑色', '7156'],
  ['zh-CN', '橘黄色 蓝色 白色 黑色', '7456'],
  ['zh-CN', '红黄绿兰', '1234'],
  ['zh-CN', '红橙黄绿', '1723'],
  ['ja', '赤黄緑青です', '1234'],
  ['ja', '赤、黄、緑、青でお願いします', '1234'],
  ['th', 'แดง เหลือง เขียว น้ำเงินครับ', '1234'],
  ['hi', 'रेड येलो ग्रीन ब्लू', '1234'],
  ['hi', 'lal rang hara rang neela kala', '1346'],
  ['vi', 'đỏ vàng lá cây màu da trời', '1234'],
  ['ru', 'красный цвет жёлтый зелёный голубой', '1234'],
  ['es', 'rojo celeste verde azul celeste', '1434'],
  ['es', 'rojo, azul, celeste, verde', '1443'],
  ['it', 'colore rosso giallo verde celeste', '1234'],
  ['tr', 'kırmızı renk sarı yeşil mavi', '1234'],
  ['hi', '३४५६', '3456'],
  ['th', 'แดง๓๔ดำ', '1346'],
  ['en', 'colour red, yellow color, green, blue', '1234'],
])('in %s, %j is %s', (language, typed, code) => {
  expect(read(language, typed)).toEqual({ kind: 'code', code });
});

test('the digits of every script are read', () => {
  for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
    const typed = new Intl.NumberFormat('en', { numberingSystem, useGrouping: false }).format(1458);
    if (/^[\0-\uffff]{4}$/u.test(typed) && /^\p{Nd}+$/u.test(typed)) {
      expect(read('en', typed).code, numberingSystem).toBe('1458');
    }
  }
});

const peg = fc.integer({ min: 1, max: 8 });
const guesses = fc.record({
  language: fc.constantFrom(...Object.keys(VOCABULARIES)),
  row: fc.array(peg, { minLength: 3, maxLength: 6 }),
  gap: fc.constantFrom(' ', ', ', '、'),
  place: fc.nat(),
});

/** Holds a rule for rows in every language. `codes` is what a text plays, on boards of any width. */
function forAllRows(more, rule) {
  const check = ({ language, row, gap, place }, extra) => {
    const vocabulary = VOCABULARIES[language];
    const codes = (words, inUse = vocabulary) =>
      [3, 4, 5, 6].flatMap(
        (pegs) => readGuess(words.join(gap), { pegs, colours: 8, repeats: true }, inUse).code ?? [],
      );
    const names = row.map((each) => vocabulary.colours[each][0]);
    const slot = place % row.length;
    rule({ language, vocabulary, row, names, slot, codes, meant: row.join('') }, extra);
  };
  fc.assert(fc.property(guesses, more, check), { seed: 1296, numRuns: 600 });
}
const nothing = fc.constant(null);

test("a row of a language's initials is read as meant or refused, unless it is all pegs' letters", () => {
  forAllRows(nothing, ({ names, codes, meant }) => {
    const initials = names.map(([first]) => first);
    if (codes(initials, VOCABULARIES.en).length > 0) return;
    for (const code of codes(initials)) expect(code).toBe(meant);
  });
});

test('a row of shortened names is read as meant or refused, unless English reads it', () => {
  forAllRows(fc.integer({ min: 2, max: 4 }), ({ vocabulary, row, names, codes, meant }, length) => {
    const short = names.map((name) => name.slice(0, length));
    // The Romanian albastru, blue, cannot be cut to alb, which is white.
    const isAnother = (word, slot) =>
      Object.entries(vocabulary.colours).some(
        ([peg, forms]) => Number(peg) !== row[slot] && forms.map(fold).includes(word),
      );
    if (short.some(isAnother) || codes(short, VOCABULARIES.en).length > 0) return;
    for (const code of codes(short)) expect(code).toBe(meant);
  });
});

test('among separated names, a word of two names is never two pegs', () => {
  forAllRows(peg, ({ vocabulary, row, names, slot, codes, meant }, shade) => {
    expect(codes(names)).toEqual([meant]);
    if (shade === row[slot]) return;
    const word = `${vocabulary.colours[shade][0]}${names[slot]}`.replaceAll(' ', '');
    for (const code of codes(names.with(slot, word))) expect(code).toHaveLength(row.length);
  });
});

test('an accent that a name lacks makes no beginning of it, and in Vietnamese no name', () => {
  const accents = fc.constantFrom('\u0300', '\u0302', '\u0309', '\u0323');
  forAllRows(accents, ({ language, vocabulary, names, slot, codes }, accent) => {
    const bare = fold(names[slot]);
    const stem = language === 'vi' ? bare : bare.slice(0, -1);
    const word = stem.replace(/[aeiou]/, `$&${accent}`).normalize('NFC');
    const forms = Object.values(vocabulary.colours).flat();
    const isName = language !== 'vi' && forms.some((form) => fold(form) === stem);
    const isSpeltSo = forms.some(
      (form) => fold(form).startsWith(stem) && form.normalize('NFD').includes(accent),
    );
    if (word === stem || isName || isSpeltSo || ['orange', 'violet'].includes(stem)) return;
    expect(codes(names.with(slot, word))).toEqual([]);
  });
});

test('"or" between names, and laughter after unspaced ones, is never a peg', () => {
  forAllRows(fc.constantFrom('w', 'ｗｗ', '555', '666'), (guess, laughter) => {
    const { language, vocabulary, names, slot, codes } = guess;
    for (const or of ['or', vocabulary.or]) {
      expect(codes(names.toSpliced(slot || 1, 0, or))).toEqual([]);
    }
    if (/^(ja|ko|th|zh)/.test(language)) expect(codes([...names, laughter])).toEqual([]);
  });
});
