import { SnowflakeUtil } from 'discord.js';
import { expect, test } from 'vitest';
import { setUp } from './rig.js';
import { MENU, MODAL } from './toy-bot.js';

/** The longest delay first, and the shortest from then on. */
function slowOnce() {
  const draws = [1];
  return () => draws.pop() ?? 0;
}

test('an event overtakes an earlier one, until the lag is switched off', async () => {
  const { discord, player, arrival, received } = await setUp();
  discord.lag = { event: [0, 50], random: slowOnce() };
  const [first, second] = [player.command('menu'), player.command('menu')];
  expect(discord.inFlight).toBe(2);
  await arrival(first);
  expect(received.map(({ id }) => id)).toEqual([second.id, first.id]);
  discord.lag = null;
  player.command('menu');
  expect(discord.inFlight).toBe(0);
});

test('a request overtakes an earlier one, and ids rise as the messages appear', async () => {
  const { discord, player, arrival, post, clock } = await setUp();
  const [slow, quick] = await Promise.all([0, 1].map(() => arrival(player.command('menu'))));
  discord.lag = { request: [0, 1500], random: slowOnce() };
  const overtaken = slow.reply('slow');
  await discord.until(() => discord.inFlight);
  await Promise.all([quick.reply('quick'), overtaken]);
  clock.time -= 60_000;
  await post('after the clock was set back');
  const [a, b, c] = player.messages();
  expect([a.content, b.content]).toEqual(['quick', 'slow']);
  expect(BigInt(a.id) < BigInt(b.id) && BigInt(b.id) < BigInt(c.id)).toBe(true);
});

test('a member sees a reply before the bot hears that it arrived', async () => {
  const { discord, player, arrival } = await setUp();
  discord.lag = { answer: [50, 50] };
  const exchange = player.command('menu');
  const replying = (await arrival(exchange)).reply('seen');
  await exchange.message();
  expect(discord.requests.at(-1).status).toBeUndefined();
  await replying;
  expect(discord.requests.at(-1).status).toBe(204);
});

test('an interaction’s id tells the stand-in’s time', async () => {
  const { player, clock } = await setUp();
  clock.time += 1234;
  expect(SnowflakeUtil.timestampFrom(player.command('menu').id)).toBe(clock.time);
});

test.each([
  [4, { content: 'new' }, { loading: false, ephemeral: false, whole: true }],
  [5, { flags: 64 }, { loading: true, ephemeral: true, whole: false }],
  [6, undefined, { loading: false, ephemeral: true, whole: false }],
  [7, { content: 'edited' }, { loading: false, ephemeral: true, whole: true }],
  [9, MODAL, undefined],
  [8, { choices: [] }, undefined],
])('a callback of type %i reports its message when asked', async (type, data, about) => {
  const { player, client, post } = await setUp();
  const menu = await post({ ...MENU, flags: 64 });
  const { id, token } =
    type === 8 ? player.autocomplete('echo', { text: '' }) : player.click(menu, 'Tea');
  const response = await client.rest.post(`/interactions/${id}/${token}/callback`, {
    body: { type, data },
    query: new URLSearchParams({ with_response: 'true' }),
  });
  const message = about && player.messages().at(-1);
  expect(response).toEqual({
    interaction: {
      id,
      type: type === 8 ? 4 : 3,
      response_message_id: message?.id,
      response_message_loading: about?.loading,
      response_message_ephemeral: about?.ephemeral,
    },
    resource: { type, message: about?.whole ? message : undefined },
  });
});
