import { expect, test } from 'vitest';
import { LEVELS } from '../../src/engine/rules.js';
import { readGuess } from '../../src/engine/typing/read-guess.js';
import { VOCABULARIES } from './typing-vocabularies.js';

/** Red, yellow, green, blue, white and black, and then "and". */
const SAMPLES = {
  tr: 'kırmızı|sarı|yeşil|mavi|beyaz|siyah|ve',
  pl: 'czerwony|żółty|zielony|niebieski|biały|czarny|i',
  da: 'rød|gul|grøn|blå|hvid|sort|og',
  vi: 'đỏ,màu đỏ|vàng|xanh lá,xanh lá cây|xanh dương|trắng|đen|và',
  el: 'κόκκινος|κίτρινο|πράσινο|μπλε|λευκό|μαύρο|και',
  uk: 'червоний|жовтий|зелений|синій|білий|чорний|і',
  hi: 'लाल|पीला|हरा|नीला|सफ़ेद|काला|और',
  th: 'แดง,สีแดง|เหลือง|เขียว|น้ำเงิน|ขาว|ดำ|และ',
  zh: '红,红色|黄,黄色|绿|蓝|白|黑|和',
  ko: '빨강|노랑|초록|파랑|하양|검정|과,와',
};

function sample(language) {
  const forms = SAMPLES[language].split('|').map((each) => each.split(','));
  const colours = { ...[[], ...forms.slice(0, 6), [], []] };
  delete colours[0];
  return { ...VOCABULARIES.en, colours, and: forms[6] };
}

const read = (language, typed) => readGuess(typed, LEVELS.normal, sample(language));

test.each([
  ['tr', 'KIRMIZI kirmizi YEŞİL SİYAH', '1136'],
  ['pl', 'bialy BIAŁY zolty i czarny', '5526'],
  ['da', 'rod gul gron og bla', '1234'],
  ['da', 'blå blå BLÅ blå', '4444'],
  ['da', 'blå 1 2 3', '4123'],
  ['da', 'bla bla bla bla', '6666'],
  ['vi', 'do vang xanh la va xanh duong', '1234'],
  ['vi', 'Màu Đỏ, xanh lá cây xanh lá đen', '1336'],
  ['el', 'ΚΟΚΚΙΝΟΣ κοκκινοσ κιτρινο και ΜΑΎΡΟ', '1126'],
  ['uk', 'жзсб', '2345'],
  ['hi', 'लाल सफेद सफ़ेद और काला', '1556'],
  ['th', 'สีแดงเหลืองเขียวและน้ำเงิน', '1234'],
  ['th', 'แดงY3ดำ', '1236'],
  ['zh', '红色黄绿和蓝', '1234'],
  ['zh', '红，黄色、G和4', '1234'],
  ['ko', '빨강과 노랑과 초록 파랑', '1234'],
  ['ko', '빨노초파', '1234'],
])('with %s names, %j is %s', (language, typed, code) => {
  expect(read(language, typed)).toEqual({ kind: 'code', code });
});

test.each([
  ['vi', 'do do do xanh', { kind: 'ambiguous', word: 'xanh', pegs: [3, 4] }],
  ['uk', 'чжзс', { kind: 'ambiguous', word: 'ч', pegs: [1, 6] }],
  ['da', 'rød og blå', { kind: 'wrong-length', count: 2 }],
  ['th', 'แดง2ดำ2', { kind: 'counts', counted: '1166', literal: '1262' }],
])('with %s names, %j is refused', (language, typed, fault) => {
  expect(read(language, typed)).toEqual(fault);
});

test('an accented name of the board is no beginning of an English one', () => {
  const vocabulary = { ...VOCABULARIES.en, board: sample('da') };
  expect(readGuess('blå blå blå blå', LEVELS.normal, vocabulary).code).toBe('4444');
});

// A language comes into a guess in two ways: as the player's, where English was, or as the board's.
test.each(Object.keys(VOCABULARIES))(
  '%s changes no guess that is accepted without it',
  (language) => {
    const added = VOCABULARIES[language];
    const released = ['en', 'de', 'es', 'fr', 'pt-BR', 'ru', 'ja', 'hu'];
    const changed = [];
    for (const name of released) {
      const own = VOCABULARIES[name];
      const forms = [own, added].flatMap(({ colours, and }) => [
        ...Object.values(colours).map(([usual]) => usual),
        ...and,
      ]);
      const beginnings = forms.flatMap((form) =>
        [1, 2, 3, form.length].map((end) => form.slice(0, end)),
      );
      // The one exception is a whole name with its accents, such as "blå", which was a misreading.
      const exact = Object.values(added.colours)
        .flat()
        .filter((form) => /[^ -~]/.test(form));
      for (const word of new Set(beginnings)) {
        for (const typed of [`${word} `.repeat(4), `${own.colours[1][0]} 2 ${word} G`]) {
          const { code } = readGuess(typed, LEVELS.hard, own);
          if (!code || exact.includes(word)) continue;
          const withIt = [{ ...own, board: added }, ...(name === 'en' ? [added] : [])];
          if (withIt.some((each) => readGuess(typed, LEVELS.hard, each).code !== code))
            changed.push(`${name}: ${typed}`);
        }
      }
    }
    expect(changed).toEqual([]);
  },
);
