import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { catalogueOf, LANGUAGES } from '../../src/i18n/catalogues.js';
import { translatorFor } from '../../src/i18n/translator.js';
import { asSent } from '../../src/views/kit/as-sent.js';
import { nameText, plain, quoteLine } from '../../src/views/kit/text.js';
import { openTable } from '../support/table.js';

const NAMES = COMMANDS.map(({ definition }) => definition.name);
const ID = '1400000000000000001';
const IDS = new Map(NAMES.map((name) => [name, ID]));
const START = `</start:${ID}>`;

const sent = (content) => asSent({ content }, IDS).content;

test('a command becomes a mention only where Discord draws Markdown', () => {
  const message = (drawn, other) => ({
    content: `Try ${drawn}.`,
    embeds: [
      {
        title: other,
        description: `${drawn}\n**${drawn}**`,
        fields: [{ name: other, value: drawn }],
        footer: { text: other },
      },
    ],
    components: [{ type: 1, components: [{ type: 2, label: other }] }],
  });
  expect(asSent(message('`/start`', '`/start`'), IDS)).toEqual(message(START, '`/start`'));
});

test('without its id, a command stays as code', () => {
  expect(asSent({ content: '`/start`' }).content).toBe('`/start`');
  expect(sent('`/begin` or `/start`')).toBe(`\`/begin\` or ${START}`);
});

test.each([
  '`/guess red yellow green blue`',
  '`/server daily:`',
  '```\nType `/start`\n```',
  '```/start```',
  '`1`/start`2`',
  '`start`',
])('%j is sent as it is', (content) => {
  expect(sent(content)).toBe(content);
});

test("users' text never becomes a mention, nor spoils the bot's own", () => {
  const parts = fc.constantFrom('`', '``', '\\', '/start', '`/start`', START, ' ', '\n');
  const typed = fc.array(parts, { maxLength: 6 }).map((each) => each.join(''));
  const stays = fc.property(typed, (text) => {
    const name = nameText({ t: translatorFor('en') }, text);
    const theirs = `\`1\`${plain(text)}\`2\` ${name}\n${quoteLine(text)}\n`;
    expect(sent(`${theirs}\`/start\``)).toBe(theirs + START);
  });
  fc.assert(stays, { seed: 1977, numRuns: 300 });
});

const padded = (length, filling = 'x') => '`/start`'.padEnd(length, filling);
const GROWTH = START.length - '`/start`'.length;

test.each([
  ['content', 2000, (length) => ({ content: padded(length) })],
  ['a description', 4096, (length) => ({ embeds: [{ description: padded(length) }] })],
  ['a field', 1024, (length) => ({ embeds: [{ fields: [{ name: 'a', value: padded(length) }] }] })],
  [
    'all embeds',
    6000,
    (length) => ({
      embeds: [{ description: padded(length - 3000) }, { description: 'x'.repeat(3000) }],
    }),
  ],
  [
    'bytes',
    8500,
    (bytes) => ({ content: padded(bytes - 7500), embeds: [{ description: 'ก'.repeat(2500) }] }),
  ],
])('a mention never takes %s over %i', (_, limit, messageOf) => {
  expect(JSON.stringify(asSent(messageOf(limit - GROWTH), IDS))).toContain(START);
  const full = messageOf(limit - GROWTH + 1);
  expect(asSent(full, IDS)).toEqual(full);
});

test('the text of a daily that is meant for pasting has no mention', async () => {
  const table = openTable();
  const player = table.player();
  await player.command('daily');
  const ending = await player.command('daily', { code: table.code() });
  const { message } = await player.click(ending, translatorFor('en')('button.asText'));
  expect(message.content).toMatch(/^Mastermind/);
  expect(asSent(message, IDS)).toEqual(message);
});

test('no catalogue names a command outside backticks, except in text that is no Markdown', () => {
  const bare = RegExp(`/(${NAMES.join('|')})\\b`);
  const found = LANGUAGES.flatMap((language) =>
    Object.entries(catalogueOf(language))
      .filter(([key]) => !/^(command|option|choice)\./.test(key))
      .filter(([, text]) => bare.test(text.replace(/`.*?`/g, '')))
      .map(([key]) => `${language}: ${key}`),
  );
  expect(found).toEqual([]);
});
