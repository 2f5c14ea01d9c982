import { expect, test } from 'vitest';
import { PUZZLERS } from '../../src/playground/discord/stand-in.js';
import { pruneExpired } from '../../src/store/retention.js';
import { OTHER_SERVER } from '../play/touch.js';
import { erase, openMornings, solve, unrank } from './rig.js';

const FIVE_MINUTES = 300;

async function openDay(options = {}) {
  const morning = await openMornings(options);
  await morning.at('2026-03-05T08:00:00Z');
  const today = () => /^Today so far, by guesses: (.*)$/m.exec(morning.lastText())?.[1];
  return { ...morning, today, edits: () => morning.rig.routes('channelEdit') };
}

test("it lists today's finishers here by guesses, with no peg and no second ping", async () => {
  const { table, at, posts, lastText, edits } = await openDay({
    ping: { id: PUZZLERS.id, mentionable: true },
  });
  await solve(table, table.player(1), 5);
  await solve(table, table.player(2), 3);
  await solve(table, table.player(3, { serverId: OTHER_SERVER }), 2);
  await table.player(4).command('daily');
  const game = table.db.prepare('SELECT max(id) FROM games').pluck().get();
  await table.player(4).act({ private: true }, `1:give-up:${game}`);
  await table.player(5).command('daily', { code: '1111' });

  expect(await at(0)).toBe(1);
  expect(lastText().split('\n')).toEqual([
    "Yesterday has no results here. Today's puzzle is ready.",
    '',
    'Today so far, by guesses: **Player 2** (3), **Player 1** (5) and **Player 4** (not solved)',
  ]);
  expect(posts()[0].content).toBe(`<@&${PUZZLERS.id}>`);
  expect(edits().map(({ body }) => body.allowed_mentions)).toEqual([{ parse: [] }]);
});

test('it is edited at most once in five minutes, through restarts, and only for news', async () => {
  const { table, rig, at, today, edits } = await openDay();
  const editedAt = [];
  for (let number = 1; number <= 12; number++) {
    await solve(table, table.player(number), 1);
    if (number % 3 === 0) rig.restart();
    const before = edits().length;
    await at(60);
    if (edits().length > before) editedAt.push(table.now);
  }
  const gaps = editedAt.slice(1).map((time, index) => (time - editedAt[index]) / 1000);
  expect(edits()).toHaveLength(3);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(FIVE_MINUTES);
  await at(FIVE_MINUTES);
  expect(today()).toMatch(/^\*\*Player 1\*\* \(1\).*\*\*Player 10\*\* \(1\) \(\+2\)$/);
  await at(3600);
  expect(edits()).toHaveLength(4);
});

test('a void, an unranking and a deletion all show', async () => {
  const { table, admin, at, today } = await openDay();
  const [one, two, three] = [1, 2, 3].map((number) => table.player(number));
  await solve(table, one, 1);
  const game = table.db.prepare('SELECT max(id) FROM games').pluck().get();
  await solve(table, two, 2);
  await solve(table, three, 3);
  await at(0);
  await admin.act({ private: true }, `1:server-void:1:${one.user.id}:${game}:1`);
  await at(FIVE_MINUTES);
  expect(today()).toBe('**Player 2** (2) and **Player 3** (3)');
  await unrank(admin, two);
  await at(FIVE_MINUTES);
  expect(today()).toBe('**Player 3** (3)');
  await erase(three);
  await at(FIVE_MINUTES);
  expect(today()).toBe('*Former player* (3)');
});

test.each([{ code: 30046, status: 400 }, { status: 429, retryAfter: 0.001 }, { status: 502 }])(
  'an edit that meets %j is made five minutes later',
  async (failure) => {
    const { table, discord, at, today, edits } = await openDay();
    discord.fail({ on: 'channelEdit', ...failure });
    await solve(table, table.player(1), 2);
    await at(0);
    await at(FIVE_MINUTES - 1);
    expect([today(), edits().length]).toEqual([undefined, 1]);
    await at(1);
    expect(today()).toBe('**Player 1** (2)');
  },
);

test('a post that a moderator has deleted is tried once, and tomorrow has its own', async () => {
  const { table, discord, at, posts, edits } = await openDay();
  discord.deleteMessage(posts()[0].id);
  for (const number of [1, 2]) {
    await solve(table, table.player(number), 2);
    await at(FIVE_MINUTES);
  }
  expect(edits()).toHaveLength(1);
  expect(await at('2026-03-06T08:00:00Z')).toBe(1);
});

test('it is kept up through the day, and its records go after it', async () => {
  const { table, at, today } = await openDay();
  const prune = () => pruneExpired(table.store, table.now);
  await at('2026-03-05T23:58:00Z');
  prune();
  await solve(table, table.player(1), 2);
  await at(FIVE_MINUTES);
  expect(today()).toBe('**Player 1** (2)');
  table.now = Date.parse('2026-03-07T00:00:00Z');
  prune();
  const left = 'SELECT id FROM server_days UNION ALL SELECT id FROM live_messages';
  expect(table.db.prepare(left).all()).toEqual([]);
});

test("the first of a month has last month's podium, which no later edit reorders", async () => {
  const { table, admin, at, lastText } = await openMornings({}, '2026-03-31T12:00:00Z');
  // A daily earns twice the base of 20 for each guess that is left, and for the one that won.
  for (const [number, guesses] of [4, 6, 6, 9].entries()) {
    await solve(table, table.player(number + 1), guesses);
  }
  await at('2026-04-01T08:00:00Z');
  const podium = () => lastText().split("Last month's top players:\n")[1].split('\n\n')[0];
  const announced = '🥇 **Player 1** · 280 points\n🥈 **Player 2** and **Player 3** · 200 points';
  expect(podium()).toBe(announced);
  await unrank(admin, table.player(1));
  await solve(table, table.player(4), 2);
  await at(FIVE_MINUTES);
  expect([podium(), lastText().includes('Today so far')]).toEqual([announced, true]);
  await at('2026-04-02T08:00:00Z');
  expect(lastText()).not.toContain('Last month');
});
