import { expect, test } from 'vitest';
import {
  notePlaces,
  PLACE_TABLES,
  purgeRemovedServers,
  recordServerList,
} from '../../src/store/retention.js';
import { DAY, MINUTE, openTable, SERVER } from '../support/table.js';
import { begin } from './stories.js';
import { columnsHolding, configure, ranking, refusal, solveDaily, tap, winIn } from './touch.js';

const [FRIENDS, FAMILY] = ['510000000000000001', '510000000000000002'];

const inGroup = (table, number, channelId = FRIENDS, more = {}) =>
  table.player(number, { serverId: null, channelId, isGroup: true, byUserInstall: true, ...more });

const ratings = (table) =>
  table.db.prepare('SELECT * FROM ratings ORDER BY server_id, rating DESC').all();

/** The first to be named wins. */
async function race(table, racers) {
  const card = await racers[0].command('race');
  const code = table.db.prepare('SELECT code FROM races ORDER BY id DESC').pluck().get();
  for (const racer of racers) await racer.click(card, 'Play');
  await racers[1].guess(code === '1111' ? '2222' : '1111');
  for (const racer of racers) await racer.guess(code);
  table.now += 15 * MINUTE;
  return racers[0].command('board');
}

test('a group has a game for all its members, and no other place sees it', async () => {
  const table = openTable();
  const [one, two] = [inGroup(table, 1), inGroup(table, 2)];
  const board = await begin(table, one, '1234');
  expect([board.private, board.buttons]).toEqual([false, ['Guess', 'More']]);
  const others = [inGroup(table, 1, FAMILY), table.player(1), table.player(1, { serverId: null })];
  for (const elsewhere of others) {
    expect(await elsewhere.guess('1234')).toMatchObject(refusal(/no game/));
    expect((await elsewhere.click(board, 'Guess')).buttons).toEqual([]);
  }
  expect((await two.guess('1234')).text).toContain('The code was');
  expect(await ranking(one)).toEqual(['1 Player 2 200']);
  expect((await one.command('stats', { player: two.user })).text).toContain('1 game, 1 won');
  await winIn(table, one, 2);
  for (const elsewhere of others) {
    expect((await elsewhere.command('leaderboard')).text).toContain('Nobody');
    expect((await elsewhere.command('stats')).text).toContain('no finished games');
  }
});

test("a group's board is in the language of whoever acts, and in nobody's own theme", async () => {
  const table = openTable();
  await configure(table.player(1), 'settings', { Theme: 'text' });
  const board = await inGroup(table, 1, FRIENDS, { locale: 'de' }).command('start');
  expect(board.text).toMatch(/Versuch.*🔴/s);
});

test('a group has its own challenges, daily board and ratings', async () => {
  const table = openTable();
  const [one, two] = [inGroup(table, 1), inGroup(table, 2)];
  const invitation = await one.submit(
    await one.command('challenge', { opponent: two.user }),
    '1234',
  );
  await two.click(invitation, 'Accept');
  expect((await two.guess('1234')).text).toContain('The code was');

  await solveDaily(table, table.player(3), 1);
  await solveDaily(table, one, 2);
  expect((await solveDaily(table, two, 4)).text).toContain(
    '2nd of 2 here. Those who solved it took 3.0',
  );
  expect(await ranking(one, { period: 'today' })).toEqual(['1 Player 1 2', '2 Player 2 4']);

  expect((await race(table, [one, two])).text).toMatch(/Player 1.*Player 2/s);
  await race(table, [inGroup(table, 2, FAMILY), inGroup(table, 1, FAMILY)]);
  expect((await one.command('leaderboard', { board: 'rating' })).text).toMatch(
    /Player 1.*Player 2/s,
  );
  expect((await table.player(3).command('leaderboard', { board: 'rating' })).text).not.toMatch(
    /Player [12]/,
  );
  const rated = ratings(table);
  expect(rated.map((row) => row.player_id)).toEqual(
    [one, two, two, one].map(({ user }) => user.id),
  );
  // Each began from a first rating, so neither race was counted in the other group.
  expect(rated[2].rating).toBe(rated[0].rating);
});

test("a friend without commands deletes their data by buttons, and the others' results stay", async () => {
  const table = openTable();
  const [one, two] = [inGroup(table, 1), inGroup(table, 2)];
  await race(table, [one, two]);
  await begin(table, two, '1234');
  await two.guess('1111');
  await one.guess('1234');
  const board = await one.command('start');
  const ofOne = async () => [
    (await ranking(one)).find((line) => line.includes('Player 1')).slice(2),
    (await one.command('stats')).text,
    ratings(table)[0],
  ];
  const before = await ofOne();
  await tap(two, board, ['More', 'Privacy', 'Delete my data', 'Delete my data']);
  for (const trace of [two.user.id, 'Player 2']) expect(columnsHolding(table, trace)).toEqual([]);
  expect(await ofOne()).toEqual(before);
});

test.each([
  ['a group', FRIENDS, (table, number) => inGroup(table, number)],
  [
    'a server without the bot',
    SERVER,
    (table, number) => table.player(number, { byUserInstall: true }),
  ],
])(
  'nothing is left of %s after a year of silence, which any use begins again',
  async (_, id, join) => {
    const table = openTable();
    const [one, two] = [join(table, 1), join(table, 2)];
    const checkAfter = (days) => {
      table.now += days * DAY;
      for (const name of PLACE_TABLES) notePlaces(table.store, name, '');
      recordServerList(table.store, '9', [], table.now);
      while (purgeRemovedServers(table.store, '9', table.now) > 0);
      return columnsHolding(table, id);
    };
    await winIn(table, one, 1);
    await solveDaily(table, two);
    await race(table, [one, two]);
    const held = checkAfter(0);
    expect(held).toContain('ratings.server_id');
    expect(checkAfter(364)).toEqual(held);
    await one.command('leaderboard');
    expect(checkAfter(364)).toEqual(held);
    expect(checkAfter(1)).toEqual([]);
  },
);

test('a player whose replies are hidden takes the channel in no way, and is offered /solo', async () => {
  const table = openTable();
  const seen = table.player(1, { byUserInstall: true });
  const hidden = table.player(2, { byUserInstall: true, repliesHidden: true });
  const invitation = await seen.submit(
    await seen.command('challenge', { opponent: hidden.user }),
    '1234',
  );
  const ending = await winIn(table, seen, 1);
  const tries = [
    await hidden.command('start', { level: 'hard' }),
    await hidden.command('race'),
    await hidden.command('challenge'),
    await hidden.command('challenge', { opponent: seen.user }),
    await hidden.click(invitation, 'Accept'),
    await hidden.click(ending, 'Play again'),
  ];
  for (const answer of tries) expect(answer).toMatchObject(refusal(/to you alone.*\/solo/));
  expect((await hidden.click(tries[0], 'Play solo')).text).toMatch(/Solo.*Hard/);
  expect((await seen.command('start')).private).toBe(false);
});

test('a friend who has only raced finds Privacy on their keypad', async () => {
  const table = openTable();
  const card = await inGroup(table, 1).command('race');
  const friend = inGroup(table, 2);
  await tap(friend, card, ['Play', 'Privacy', 'Delete my data', 'Delete my data']);
  expect(columnsHolding(table, friend.user.id)).toEqual([]);
});
