import { SnowflakeUtil } from 'discord.js';
import { expect, test } from 'vitest';
import { setUp } from './rig.js';
import { MENU } from './toy-bot.js';

test('a blocked word is refused in public, and allowed in private', async () => {
  const { discord, post } = await setUp();
  discord.blockedWords.add('plum');
  const embeds = [{ description: 'A plum cake' }];
  await expect(post({ embeds })).rejects.toMatchObject({ code: 200000 });
  expect((await post({ embeds, flags: 64 })).embeds).toMatchObject(embeds);
});

test('a refusal that uses up the answer leaves a message that only an edit can fill', async () => {
  const { discord, client, arrival, player } = await setUp();
  discord.fail({ on: 'callback', code: 200000, usesUpAnswer: true });
  const exchange = player.command('menu');
  const event = await arrival(exchange);
  await expect(event.reply('First')).rejects.toMatchObject({ code: 200000 });
  await expect(event.reply('Second')).rejects.toMatchObject({ code: 40060 });
  const original = `/webhooks/${discord.applicationId}/${exchange.token}/messages/@original`;
  await client.rest.patch(original as never, { body: { content: 'Third' } });
  expect((await exchange.message()).content).toBe('Third');
});

test('a stalled answer that refuses retries turns a second away, and then lands', async () => {
  const { discord, arrival, player } = await setUp();
  const release = discord.stall({ on: 'callback', refusesRetries: true });
  const exchange = player.command('menu');
  const event = await arrival(exchange);
  const first = event.reply('First');
  await expect.poll(() => exchange.isBeingAnswered).toBe(true);
  await expect(event.reply('Second')).rejects.toMatchObject({ code: 10062 });
  release();
  await first;
  expect((await exchange.message()).content).toBe('First');
});

test.each([
  [{}, 2000],
  [{ tapGapMs: 0 }, 0],
])('with %o, the ids of two taps at once are %i ms apart', async (options, gapMs) => {
  const { player, post } = await setUp(options);
  const menu = await post(MENU);
  const [first, second, third] = [player, player, player.after(300)].map((member) =>
    SnowflakeUtil.timestampFrom(member.click(menu, 'Tea').id),
  );
  expect([second - first, third - second]).toEqual([gapMs, 300]);
});

test('an edit is refused when the message as a whole would pass the cap on bytes', async () => {
  const { discord, arrival, player } = await setUp();
  const event = await arrival(player.command('menu'));
  // A Thai letter takes three bytes, so this is the cap exactly.
  await event.reply({ embeds: [{ description: 'ก'.repeat(3390) }] });
  await expect(event.editReply({ content: 'x' })).rejects.toMatchObject({ code: 50035 });
  expect(JSON.stringify(discord.violations)).toContain('10171 bytes');
});
