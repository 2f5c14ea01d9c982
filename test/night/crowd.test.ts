import { expect, test } from 'vitest';
import { watchChannelTraffic } from '../../src/live/channel-traffic.js';
import { controlsOf } from '../../src/playground/discord/stand-in.js';
import { openScreen, textOf } from '../live/rig.js';
import { channelOf } from '../morning/rig.js';
import { friday } from './rig.js';

test('cards that change at once in many servers are edited two at a tick, and all in the end', async () => {
  const { table, discord, settle, live, routes } = await openScreen({
    now: '2026-03-06T12:00:00Z',
  });
  const places = Array.from({ length: 8 }, (_, number) => ({
    serverId: `21000000000000000${number}`,
    channelId: `31000000000000000${number}`,
  }));
  for (const { serverId, channelId: id } of places) {
    discord.guildIds.add(serverId);
    discord.channels.set(id, { id, guildId: serverId });
    const options = { daily: channelOf({ id }), night: 'friday' };
    await table.moderator({ serverId, channelId: id }).command('server', options);
  }
  for (const time of ['19:50', '20:00', '20:00:05']) {
    table.now = friday(time);
    await settle();
  }
  const cardIn = ({ channelId }) =>
    discord.member(undefined, discord.channels.get(channelId)).messages().at(-1);
  for (const place of places) {
    await table.player(1, place).act({ private: false }, controlsOf(cardIn(place))[0].custom_id);
  }
  const before = routes('channelEdit').length;
  const edits = [];
  for (let tick = 0; tick < 5; tick++) {
    live.tick(false);
    await live.drain();
    edits.push(routes('channelEdit').length - before);
  }
  expect(edits).toEqual([2, 4, 6, 8, 8]);
  for (const place of places) expect(textOf(cardIn(place))).toContain('Player 1');
});

test('channels are crowded while 30 posts and edits lie within a second', () => {
  let now = 0;
  const { requests, isCrowded } = watchChannelTraffic({ post() {}, editInChannel() {} }, () => now);
  for (; now < 29; now++) requests.post();
  expect(isCrowded()).toBe(false);
  requests.editInChannel();
  expect(isCrowded()).toBe(true);
  now = 1000;
  expect(isCrowded()).toBe(false);
});
