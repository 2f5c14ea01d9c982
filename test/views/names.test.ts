import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { translatorFor } from '../../src/i18n/translator.js';
import { packagePath } from '../../src/package.js';
import { checkMessage } from '../../src/playground/discord/stand-in.js';
import { nameList, nameText, plain } from '../../src/views/kit/text.js';

const look = { t: translatorFor('en') };

test.each(['שרה', 'سارة', 'Sam ש', 'Sam\u200f', '٣', '𞤀𞤣'])('%j is isolated', (name) => {
  expect(nameText(look, name)).toBe(`**\u2068${name}\u2069**`);
  expect(plain(name)).toBe(`\u2068${name}\u2069`);
});

test('a name cannot close its own isolation, nor lose it by being cut short', () => {
  expect(nameText(look, 'ש\u2069ש')).toBe('**\u2068ש ש\u2069**');
  expect(plain('ש'.repeat(50))).toBe(`\u2068${'ש'.repeat(40)}…\u2069`);
});

test.each(['Zoë', 'Саша', 'さくら', '200', '🔥Sam🔥', '👨‍👩‍👧‍👦'])(
  '%j is shown as it is',
  (name) => {
    expect(nameText(look, name)).toBe(`**${name}**`);
  },
);

test.each(['\u3164', '\u2800 \uffa0', '\u115f\u1160', '\u200b\u200f', '\u{e0020}', '\u17b5\ufe0f'])(
  'a blank name gets a mark (%#)',
  (name) => {
    expect(nameText(look, name)).toBe('**?**');
  },
);

test('a name keeps its first emoji whole, and all its letters', () => {
  expect(nameText(look, '🔥🔥🔥🔥🔥🔥Sam🔥')).toBe('**🔥🔥🔥🔥…Sam**');
  expect(nameText(look, '🇭🇺'.repeat(16))).toBe(`**${'🇭🇺'.repeat(4)}…**`);
  expect(nameText(look, '🔥👨‍👩‍👧‍👦')).toBe('**🔥…**');
});

test('25 names of nothing but emoji are all drawn', () => {
  expect(checkMessage({ content: nameList(look, Array(25).fill('🔥'.repeat(32))) })).toEqual([]);
});

test.each([
  ['Alexandra Smith', 15, 'Alexandra Smith'],
  ['Alexandra Smith', 12, 'Alexandra…'],
  ['น้ำผึ้งหวาน', 20, 'น้ำ…'],
  ['𝐚𝐛𝐜𝐝', 12, '𝐚𝐛…'],
  ['Al🇭🇺🇭🇺', 17, 'Al🇭🇺…'],
  ['Al👍🏽!', 10, 'Al…'],
  ['Al👨‍👩‍👧‍👦', 20, 'Al…'],
  ['________', 6, '\\_\\_\\_…'],
])('%j in %i bytes is %j, cut between whole characters', (name, nameBytes, shown) => {
  expect(nameText({ ...look, nameBytes }, name)).toBe(`**${shown}**`);
});

test('nothing uses Intl.Segmenter, which crashes the builds of Node that have small ICU', () => {
  const sources = ['src', 'commands'].flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => packagePath(folder, name)),
  );
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter((path) => /\bSegmenter\b(?!`)/.test(readFileSync(path, 'utf8')))).toEqual(
    [],
  );
});
