import { expect, test } from 'vitest';
import { payloadOf } from '../../src/discord/payload.js';
import { embedsOf } from '../../src/views/kit/embeds.js';
import { openTable } from '../support/table.js';

const sent = (message) => payloadOf(message, 'public').body;

test.each([
  ['1. hely\n3. hely\n\n14. hely', '1\\. hely\n3\\. hely\n\n14\\. hely'],
  ['> 3. hely\n**4. hely**\n- 5. hely', '> 3\\. hely\n**4\\. hely**\n- 5\\. hely'],
])('%j is no numbered list, in content or in an embed', (written, escaped) => {
  const embeds = [{ description: written, fields: [{ name: 'a', value: written }] }];
  expect(sent({ content: written, embeds })).toMatchObject({
    content: escaped,
    embeds: [{ description: escaped, fields: [{ value: escaped }] }],
  });
});

test.each(['- one\n- two', '1.5 bits', 'A 3. hely', '`1. `', '```\n1. a\n```', '3\\. hely'])(
  '%j is sent as it is',
  (content) => {
    expect(sent({ content }).content).toBe(content);
  },
);

test('an embed leaves room for the escapes', () => {
  const lines = Array(64).fill('1. '.padEnd(63, 'x'));
  const { embeds } = sent({ embeds: embedsOf({ title: '', accent: 'won', paragraphs: [lines] }) });
  expect(embeds.map(({ description }) => description.length)).toEqual([63 * 65 - 1, 64]);
});

test("a picture's alt text is on the attachment and on the embed's image", async () => {
  const table = openTable();
  const player = table.player(1, { serverId: null });
  await player.command('start');
  table.hide('1234');
  await player.guess('1234');
  const { embeds, attachments } = sent((await player.command('stats')).message);
  expect(attachments[0].description).toMatch(/\w/);
  expect(embeds.at(-1).image.description).toBe(attachments[0].description);
});
