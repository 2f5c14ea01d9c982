import { expect, test } from 'vitest';
import { catalogueOf } from '../../src/i18n/catalogues.js';
import { controlsOf, openTable } from '../support/table.js';
import {
  chosen,
  columnsHolding,
  configure,
  newSeason,
  OTHER_SERVER,
  optionsOf,
  placingsOf,
  ranking,
  refusal,
  solveDaily,
  tap,
  winIn,
} from './touch.js';

const TAKE_OFF = 'Take a member off the rankings';
const LISTED = 'Take off a player who has left';
const PUT_BACK = 'Put a member back';

test('/server needs Manage Server, and a server', async () => {
  const table = openTable();
  const member = table.player(1, { mayManageMessages: true });
  for (const options of [{}, { timezone: 'Asia/Tokyo' }]) {
    expect(await member.command('server', options)).toMatchObject(refusal(/Manage Server/));
  }
  expect(await table.moderator({ serverId: null }).command('server')).toMatchObject(
    refusal(/only in a server/),
  );
  expect(await table.moderator().command('server')).toMatchObject({
    private: true,
    text: expect.stringContaining('UTC'),
  });
});

test('an admin who has lost the permission is refused on every click', async () => {
  const table = openTable();
  const admin = table.moderator();
  const panel = await admin.command('server');
  const screens = [
    await admin.pick(panel, 'Default level', 'hard'),
    await tap(admin, panel, ['Rankings', 'New season']),
    await admin.click(panel, 'Morning post'),
    await admin.pick(await admin.click(panel, 'Rankings'), TAKE_OFF, table.player(1).user),
  ];
  const before = table.db.serialize();
  const demoted = table.moderator({ mayManageServer: false });
  const { user } = table.player(2);
  const clicked = [];
  for (const seen of screens) {
    for (const { custom_id, label, options } of controlsOf(seen)) {
      if (label === 'Cancel') continue;
      const answer = await demoted.act(seen, custom_id, [options?.at(-1).value ?? user.id], [user]);
      expect(answer, custom_id).toMatchObject(refusal(/Manage Server/));
      clicked.push(custom_id);
    }
  }
  expect(clicked.length).toBeGreaterThanOrEqual(10);
  expect(table.db.serialize().equals(before)).toBe(true);
});

test("the level, theme and language are previewed, and on Apply become one server's", async () => {
  const table = openTable();
  const [admin, player] = [table.moderator(), table.player()];
  const german = catalogueOf('de');
  let preview = await admin.command('server');
  for (const [select, value] of [
    ['Default level', 'expert'],
    ['Theme', 'text'],
    ['Language', 'de'],
  ]) {
    preview = await admin.pick(preview, select, value);
  }
  expect(preview.text).toContain(german['colour.yellow']);
  expect(chosen(await admin.command('server'), 'Default level')).toBe('normal');

  table.restart();
  await admin.click(preview, 'Apply');
  const board = await player.command('start');
  expect(table.code()).toHaveLength(5);
  expect(board.text).toContain(`${german['colour.yellow']} (Y)`);
  expect((await player.command('board')).text).toContain('yellow (Y)');
  expect((await table.player(1, { serverId: OTHER_SERVER }).command('start')).text).toMatch(
    /Normal.*🔴/su,
  );
});

test("a named level beats the server's, and the daily stays normal", async () => {
  const table = openTable();
  await configure(table.moderator(), 'server', { 'Default level': 'expert' });
  expect((await table.player().command('start', { level: 'easy' })).text).toContain('Easy');
  expect((await table.player().command('daily')).text).toMatch(/guess 1 of 10.*4 pegs/s);
});

test('the time zone has autocomplete, refuses nonsense, and outlasts an older panel', async () => {
  const table = openTable();
  const admin = table.moderator();
  expect((await admin.suggest('server', 'new y')).choices).toEqual(['America/New_York']);
  expect((await admin.suggest('server', '')).choices).toHaveLength(25);
  expect(await admin.command('server', { timezone: 'Mars/Olympus' })).toMatchObject(
    refusal(/no time zone.*Mars/),
  );
  const older = await admin.command('server');
  await admin.command('server', { timezone: 'tokyo' });
  expect((await admin.click(older, 'Apply')).text).toContain('Asia/Tokyo');
});

test('a new season needs confirming, names the winners, and starts once on a double tap', async () => {
  const table = openTable();
  const admin = table.moderator();
  for (const [number, guesses] of [
    [1, 3],
    [2, 3],
    [3, 4],
  ])
    await winIn(table, table.player(number), guesses);
  const asked = await tap(admin, await admin.command('server'), ['Rankings', 'New season']);
  await admin.click(asked, 'Cancel');
  expect(await ranking(admin)).toHaveLength(3);

  const [news] = (await admin.click(asked, 'New season')).followUps;
  expect([news.private, placingsOf(news)]).toEqual([
    false,
    ['1 Player 1 160', '1 Player 2 160', '3 Player 3 140'],
  ]);
  expect(news.text).toContain('Winners: **Player 1** and **Player 2**');
  expect(await admin.click(asked, 'New season')).toMatchObject(refusal(/already ended/));
  expect((await admin.command('leaderboard')).text).toMatch(/Season 2.*Nobody/s);
});

test('a member taken off the rankings plays on, and comes back with every point', async () => {
  const table = openTable();
  const [admin, first, second] = [table.moderator(), table.player(1), table.player(2)];
  const away = table.player(1, { serverId: OTHER_SERVER });
  for (const [player, guesses] of [
    [first, 1],
    [second, 2],
    [away, 1],
  ])
    await winIn(table, player, guesses);
  const list = await admin.pick(
    await tap(admin, await admin.command('server'), ['Rankings']),
    TAKE_OFF,
    first.user,
  );
  expect(list.text).toContain('Player 1');
  await winIn(table, first, 10);
  for (const options of [{}, { period: 'week' }, { period: 'month', board: 'normal' }]) {
    expect(await ranking(first, options)).toEqual(['1 Player 2 180']);
  }
  expect((await first.command('leaderboard')).text).toContain('not on this board');
  expect(await ranking(away)).toEqual(['1 Player 1 200']);

  await admin.pick(list, PUT_BACK, first.user.id);
  expect(await ranking(first)).toEqual(['1 Player 1 220', '2 Player 2 180']);
});

test('each of 30 unranked members can be found and put back', async () => {
  const table = openTable();
  const admin = table.moderator();
  let list = await admin.click(await admin.command('server'), 'Rankings');
  for (let number = 11; number <= 40; number++)
    list = await admin.pick(list, TAKE_OFF, table.player(number).user);
  const next = await admin.click(list, 'Next');
  const labels = [list, next].flatMap((page) =>
    optionsOf(page, PUT_BACK).map(({ label }) => label),
  );
  expect(new Set(labels).size).toBe(30);
  const after = await admin.pick(next, PUT_BACK, table.player(40).user.id);
  expect(optionsOf(after, PUT_BACK)).toHaveLength(4);
});

test('each of 60 ranked players can be taken off without the member picker', async () => {
  const table = openTable();
  const admin = table.moderator();
  for (let number = 11; number < 69; number++) await winIn(table, table.player(number), 2);
  await winIn(table, table.player(69), 1);
  await newSeason(admin);
  await solveDaily(table, table.player(70));
  const pages = [await admin.click(await admin.command('server'), 'Rankings')];
  while (pages.length < 3) pages.push(await admin.click(pages.at(-1), 'Next'));
  const listed = pages.flatMap((page) => optionsOf(page, LISTED).map(({ label }) => label));
  expect([new Set(listed).size, ...listed.slice(0, 2)]).toEqual([60, 'Player 70', 'Player 69']);

  await admin.pick(pages[0], LISTED, table.player(69).user.id);
  await admin.pick(pages[0], LISTED, table.player(70).user.id);
  expect((await ranking(admin, { period: 'week' }))[0]).toBe('1 Player 11 180');
  expect(await ranking(admin, { board: 'daily' })).toEqual([]);
});

test('a list that is older than a deletion does not store the deleted player again', async () => {
  const table = openTable();
  const [admin, player] = [table.moderator(), table.player()];
  await winIn(table, player, 1);
  const list = await admin.click(await admin.command('server'), 'Rankings');
  await tap(player, await player.command('privacy'), ['Delete my data', 'Delete my data']);
  await admin.pick(list, LISTED, player.user.id);
  expect(columnsHolding(table, player.user.id)).toEqual([]);
});

test('the question before a new season names the unranked who would lose its points', async () => {
  const table = openTable();
  const admin = table.moderator();
  const ask = async () =>
    (await tap(admin, await admin.command('server'), ['Rankings', 'New season'])).text;
  for (const number of [1, 2]) await winIn(table, table.player(number), 1);
  expect(await ask()).not.toContain('for good');
  const list = await admin.click(await admin.command('server'), 'Rankings');
  for (const number of [1, 3]) await admin.pick(list, TAKE_OFF, table.player(number).user);
  const question = await ask();
  expect([question.includes('for good'), question.match(/Player \d/g)]).toEqual([
    true,
    ['Player 1'],
  ]);
});
