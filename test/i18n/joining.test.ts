import { expect, test } from 'vitest';
import { joinSentences } from '../../src/i18n/joining.js';
import { translatorFor } from '../../src/i18n/translator.js';

test.each([
  ['en', '1 and 2', '1, 2 and 3', '1, 2 or 3'],
  ['th', '1 และ 2', '1, 2 และ 3', '1, 2 หรือ 3'],
  ['hi', '1 और 2', '1, 2 और 3', '1, 2 या 3'],
  ['zh-CN', '1和2', '1、2和3', '1、2或3'],
  ['zh-TW', '1和2', '1、2和3', '1、2或3'],
  ['ja', '1、2', '1、2、3', '1、2、または3'],
])('%s lists numbers as its script does', (language, two, three, choice) => {
  const { list } = translatorFor(language);
  expect(list(['1'])).toBe('1');
  expect(list(['1', '2'])).toBe(two);
  expect(list(['1', '2', '3'])).toBe(three);
  expect(list(['1', '2', '3'], 'or')).toBe(choice);
});

test('a Thai list leaves the spaces inside its items alone', () => {
  expect(translatorFor('th').list(['a  b', 'c d', 'e'])).toBe('a  b, c d และ e');
});

test.each([
  [['One.', false, 'Two.', null, ''], 'One. Two.'],
  [['第一句。', '第二句！', '第三句。'], '第一句。第二句！第三句。'],
  [['**正解！**', '（一行目。）', '次です。'], '**正解！**（一行目。）次です。'],
  [['第一句。', 'Still in English.', '第三句。'], '第一句。Still in English. 第三句。'],
  [['ลองดูแถว 1', 'ลองอีกครั้ง'], 'ลองดูแถว 1 ลองอีกครั้ง'],
  [['첫 문장이에요.', '다음이에요.'], '첫 문장이에요. 다음이에요.'],
  [['**你好。 Ana** 赢了。', '好。'], '**你好。 Ana** 赢了。好。'],
])('the sentences %j make "%s"', (sentences, paragraph) => {
  expect(joinSentences(sentences)).toBe(paragraph);
});
