import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { dmOf, PLAYER_1 } from '../../src/playground/discord/cast.js';
import { setUp } from './rig.js';
import { startToyBot } from './toy-bot.js';

test('events can be repeated, held and reordered', async () => {
  const { discord, player, arrival, received } = await setUp();
  discord.gateway.hold();
  const [first, second] = [player.command('menu'), player.command('menu')];
  second.repeat();
  discord.gateway.release((events) => events.reverse());
  await arrival(first);
  expect(received.map(({ id }) => id)).toEqual([second.id, second.id, first.id]);
});

test('a dropped connection resumes, and gets just what it missed', async () => {
  const { discord, player, arrival, received } = await setUp();
  await arrival(player.command('menu'));
  discord.gateway.drop();
  await arrival(player.command('menu'));
  expect(received).toHaveLength(2);
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1, identifiesLeft: 999 });
});

test('a fatal close reaches the client with its code', async () => {
  const { discord, client } = await setUp();
  client.on('shardError', () => {});
  const disconnected = once(client, 'shardDisconnect');
  discord.gateway.close(4004);
  expect((await disconnected)[0].code).toBe(4004);
});

test('an event goes to its server’s shard, and a DM to shard 0', async () => {
  const { discord, client, arrival } = await setUp({ shards: 4 }, { shards: 'auto' });
  await discord.ready();
  const shards = [];
  client.ws.on('INTERACTION_CREATE', (_, shard) => shards.push(shard));
  await arrival(discord.member(PLAYER_1, { id: '1', guildId: String(7n << 22n) }).command('menu'));
  await arrival(discord.member(PLAYER_1, dmOf(PLAYER_1)).command('menu'));
  expect(shards).toEqual([3, 0]);
});

test('two bots on one shard both get an event, and only one can answer', async () => {
  const { discord, player, arrival } = await setUp();
  const rival = await startToyBot(discord, (event) => event.reply('rival'));
  onTestFinished(() => rival.destroy());
  const exchange = player.command('menu');
  expect((await exchange.message()).content).toBe('rival');
  await expect((await arrival(exchange)).reply('late')).rejects.toMatchObject({ code: 40060 });
});
