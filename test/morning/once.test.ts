import { expect, test } from 'vitest';
import { hourStart } from '../../src/engine/calendar.js';
import { queueMorningPosts } from '../../src/play/morning/queue.js';
import { GAMES, GENERAL } from '../../src/playground/discord/stand-in.js';
import { channelOf, openMornings, solve } from './rig.js';

const MORNING = '2026-03-05T08:00:00Z';
const NEXT = '2026-03-06T08:00:00Z';

test.each([
  ['2026-03-08', 2, 'America/New_York', '2026-03-08T07:00Z'],
  ['2026-03-08', 8, 'America/New_York', '2026-03-08T12:00Z'],
  ['2026-11-01', 1, 'America/New_York', '2026-11-01T05:00Z'],
  ['2026-09-06', 0, 'America/Santiago', '2026-09-06T04:00Z'],
  ['2026-03-28', 23, 'America/Nuuk', '2026-03-29T00:00Z'],
  ['2026-10-04', 8, 'Australia/Lord_Howe', '2026-10-03T21:00Z'],
  ['2026-03-05', 8, 'Asia/Kathmandu', '2026-03-05T02:15Z'],
])('on %s, hour %i in %s is %s', (day, hour, zone, time) => {
  expect(hourStart(day, hour, zone)).toBe(Date.parse(time));
});

test("it comes once at its hour, and a late start catches up on today's alone", async () => {
  const { rig, at } = await openMornings();
  expect([await at(0), await at('2026-03-05T07:59:59Z'), await at(1), await at(60)]).toEqual([
    0, 0, 1, 1,
  ]);
  rig.restart();
  expect([await at('2026-03-08T07:00:00Z'), await at('2026-03-10T23:00:00Z')]).toEqual([1, 2]);
  expect([await at(60), await at('2026-03-11T08:00:00Z')]).toEqual([2, 3]);
});

test.each([
  ['2026-03-07T17:00:00Z', 2],
  ['2026-10-31T17:00:00Z', 1],
])('from %s, a change of the clocks at hour %i leaves one post a day', async (now, hour) => {
  const { at, posts } = await openMornings({ timezone: 'America/New_York', hour }, now);
  for (let half = 0; half < 96; half++) await at(1800);
  const [first, second, ...more] = posts().map(({ embeds }) => +/\d+/.exec(embeds[0].title)[0]);
  expect([second - first, more]).toEqual([1, []]);
});

test.each([
  [{ hour: 9 }, '2026-03-06T09:00:00Z'],
  [{ timezone: 'Pacific/Honolulu' }, '2026-03-06T18:00:00Z'],
  // It is 8:00 on the 6th there at 18:00, but the 5th has not ended where it was posted.
  [{ timezone: 'Pacific/Kiritimati' }, '2026-03-06T00:00:00Z'],
])('after a post, %j brings the next at %s', async (change, next) => {
  const { admin, at } = await openMornings();
  await at(MORNING);
  await admin.command('server', change);
  const before = new Date(Date.parse(next) - 1000).toISOString();
  expect([await at(3600), await at(before), await at(1)]).toEqual([1, 1, 2]);
});

test('turning it off and on again brings no second post', async () => {
  const { admin, panel, at } = await openMornings();
  await at(MORNING);
  await admin.click(await admin.click(panel, 'Stop the post'), 'Stop the post');
  await admin.command('server', { daily: channelOf(GENERAL), hour: 9 });
  expect([await at(3600), await at('2026-03-06T09:00:00Z')]).toEqual([1, 2]);
});

test.each([
  [{ status: 502 }, 2],
  [{ status: 502, afterEffect: true }, 2],
  [{ reset: true, afterEffect: true }, 2],
  [{ status: 429, retryAfter: 3600 }, 3601],
  [{ status: 403 }, 300],
])('after %j, one post stands within %i s', async (fault, seconds) => {
  const { discord, at, attempts } = await openMornings();
  discord.fail({ on: 'channelPost', ...fault });
  await at(MORNING);
  await at(1);
  expect(attempts()).toHaveLength(1);
  expect([await at(seconds - 1), await at(600)]).toEqual([1, 1]);
  expect(attempts().map(({ status }) => status)).toEqual([fault.status, 200]);
});

test('three minutes of errors at its hour only put it off', async () => {
  const { discord, at } = await openMornings();
  const lift = discord.fail({ status: 502, times: Number.POSITIVE_INFINITY });
  await at(MORNING);
  for (let step = 0; step < 18; step++) expect(await at(10)).toBe(0);
  lift();
  expect([await at(60), await at(600), await at(NEXT)]).toEqual([1, 1, 2]);
});

test('a post that could not go out on its day is dropped', async () => {
  const { discord, at, posts } = await openMornings();
  const lift = discord.fail({ status: 502, times: Number.POSITIVE_INFINITY });
  await at(MORNING);
  lift();
  expect(await at(NEXT)).toBe(1);
  expect(posts()[0].embeds[0].title).toContain('6');
});

// Discord knows a nonce for two minutes. After that, a second post is better than none.
test.each([
  [false, 20, 1],
  [true, 20, 1],
  [false, 600, 1],
  [true, 600, 2],
])('killed with the post sent: %s, and back in %i s, leaves %i', async (sent, seconds, count) => {
  const { table, discord, rig, at, attempts } = await openMornings();
  table.now = Date.parse(MORNING);
  discord.fail({ on: 'channelPost', reset: true, afterEffect: sent });
  await at(0);
  expect(attempts()).toHaveLength(1);
  rig.restart();
  expect([await at(seconds), await at(600), await at(NEXT)]).toEqual([count, count, count + 1]);
});

test('a post that is waiting follows a change of channel', async () => {
  const { discord, admin, at, posts } = await openMornings();
  discord.fail({ on: 'channelPost', status: 502 });
  await at(MORNING);
  await admin.command('server', { daily: channelOf(GAMES) });
  expect([await at(20), posts(GAMES).length]).toEqual([0, 1]);
});

test('after seven days without a player it pauses, until someone plays', async () => {
  const { table, at, status, lastText } = await openMornings();
  await solve(table, table.player(1), 2);
  const counts = [await at(MORNING)];
  for (let day = 0; day < 9; day++) counts.push(await at(86_400));
  expect(counts).toEqual([1, 2, 3, 4, 5, 6, 7, 7, 7, 7]);
  expect(await status()).toContain('paused after 7 days');
  await solve(table, table.player(2), 4);
  expect([await at(3600), await at(23 * 3600)]).toEqual([7, 8]);
  expect(lastText()).toContain('4 guesses: **Player 2**');
});

async function withServers(count) {
  const rig = await openMornings();
  for (let number = 10; number < 9 + count; number++) {
    const [guildId, id] = [`2000000000000000${number}`, `3000000000000000${number}`];
    rig.discord.guildIds.add(guildId);
    rig.discord.channels.set(id, { id, guildId });
    await rig.table
      .moderator({ serverId: guildId })
      .command('server', { daily: channelOf({ id }) });
  }
  rig.table.now = Date.parse(MORNING);
  return rig;
}

test("two copies serve each of 80 servers once, inside Discord's 50 a second", async () => {
  const { table, rig, attempts } = await withServers(80);
  const pause = async (ms) => {
    await new Promise((resolve) => setTimeout(resolve, ms));
    table.now = Date.parse(MORNING) + Math.round(performance.now() - begun);
  };
  const begun = performance.now();
  while (queueMorningPosts(table.parts.services));
  const copies = [rig.live, rig.boot()];
  await Promise.all(copies.map((copy) => copy.announce(undefined, pause).then(copy.drain)));
  expect(attempts().map(({ status }) => status)).toEqual(Array(80).fill(200));
  expect(new Set(attempts().map(({ path }) => path)).size).toBe(80);
});
