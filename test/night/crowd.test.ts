import { expect, test } from 'vitest';
import { watchChannelTraffic } from '../../src/live/channel-traffic.js';
import { controlsOf } from '../../src/playground/discord/stand-in.js';
import { openScreen, textOf } from '../live/rig.js';
import { channelOf, solve } from '../morning/rig.js';
import { friday } from './rig.js';

/** Eight servers that have had their morning post, and whose night's first round has just begun. */
async function openCrowd() {
  const { table, discord, settle, live, routes } = await openScreen({
    now: '2026-03-06T07:00:00Z',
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
  for (const time of ['08:00', '19:50', '20:00', '20:00:05']) {
    table.now = friday(time);
    await settle();
  }
  const cardIn = ({ channelId }) =>
    discord.member(undefined, discord.channels.get(channelId)).messages().at(-1);
  const join = (place) =>
    table.player(1, place).act({ private: false }, controlsOf(cardIn(place))[0].custom_id);
  const before = routes('channelEdit').length;
  /** Returns how many edits there have been. */
  async function tick() {
    live.tick(false);
    await live.drain();
    return routes('channelEdit').length - before;
  }
  return { table, places, cardIn, join, tick };
}

test('cards that change at once in many servers are edited two at a tick, and all in the end', async () => {
  const { places, cardIn, join, tick } = await openCrowd();
  for (const place of places) await join(place);
  const edits = [];
  while (edits.length < 5) edits.push(await tick());
  expect(edits).toEqual([2, 4, 6, 8, 8]);
  for (const place of places) expect(textOf(cardIn(place))).toContain('Player 1');
});

test("a round's card does not wait behind the morning posts of other servers", async () => {
  const { table, places, cardIn, join, tick } = await openCrowd();
  for (const [index, place] of places.entries()) {
    await solve(table, table.player(index + 1, place), 1);
  }
  expect(await tick()).toBeGreaterThan(0);
  await join(places[0]);
  await tick();
  expect(textOf(cardIn(places[0]))).toContain('Player 1');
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
