import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { MIGRATIONS } from '../../src/store/migrations.js';
import { scratchFolder } from '../support/process.js';
import { DAY, openTable, SERVER } from '../support/table.js';
import { begin } from './stories.js';
import {
  chosen,
  columnsHolding,
  newSeason,
  OTHER_SERVER,
  optionsOf,
  placingsOf,
  ranking,
  rowsOf,
  solveDaily,
  winIn,
} from './touch.js';

const BOARDS = 'Choose a board';
const SEASONS = 'Choose a season';

test('each level has a board, and overall adds them up', async () => {
  const table = openTable();
  const [one, two] = [table.player(1), table.player(2)];
  for (const level of ['easy', 'normal', 'hard']) await winIn(table, one, 5, level);
  for (const level of ['hard', 'expert']) await winIn(table, two, 4, level);
  const boards = {
    overall: ['1 Player 2 570', '2 Player 1 340'],
    easy: ['1 Player 1 40'],
    normal: ['1 Player 1 120'],
    hard: ['1 Player 2 210', '2 Player 1 180'],
    expert: ['1 Player 2 360'],
    daily: [],
  };
  for (const period of ['all', 'week', 'month']) {
    for (const [board, placings] of Object.entries(boards)) {
      expect(await ranking(one, { period, board }), `${period} ${board}`).toEqual(placings);
    }
  }
  const plain = await one.command('leaderboard');
  expect([plain.private, placingsOf(plain), plain.buttons]).toEqual([
    false,
    boards.overall,
    ['Today', 'Week', 'Month', 'All'],
  ]);
});

test('50 easy wins in a day rank below 5 hard ones', async () => {
  const table = openTable();
  for (let game = 0; game < 50; game++) await winIn(table, table.player(1), 5, 'easy');
  for (let game = 0; game < 5; game++) await winIn(table, table.player(2), 5, 'hard');
  expect(await ranking(table.player())).toEqual(['1 Player 2 900', '2 Player 1 200']);
});

test.each([
  ['week', 'Asia/Tokyo', '2026-03-08T15:00:00Z'],
  ['week', 'America/New_York', '2026-03-09T04:00:00Z'],
  ['month', 'Asia/Tokyo', '2026-03-31T15:00:00Z'],
  ['month', 'America/New_York', '2027-01-01T05:00:00Z'],
])('a %s in %s turns at %s', async (period, timezone, now) => {
  const table = openTable({ now });
  const turn = table.now;
  const player = table.player();
  await table.moderator().command('server', { timezone });
  table.now = turn - 1001;
  await winIn(table, player, 1);
  await solveDaily(table, player);
  expect(await ranking(player, { period })).toEqual(['1 Player 1 480']);
  expect(await ranking(player, { period, board: 'daily' })).toEqual(['1 Player 1 10']);
  table.now = turn;
  for (const board of ['overall', 'daily'])
    expect(await ranking(player, { period, board })).toEqual([]);
  await winIn(table, player, 10);
  expect(await ranking(player, { period })).toEqual(['1 Player 1 20']);
  expect(await ranking(player)).toEqual(['1 Player 1 500']);
});

test('pages of ten, with ties that share a rank across a page, and the rank of whoever asks', async () => {
  const table = openTable();
  const guesses = [1, 2, 2, ...Array(5).fill(3), ...Array(13).fill(4), 5, 6];
  for (const [index, each] of guesses.entries()) await winIn(table, table.player(index + 1), each);
  const asker = table.player(22);
  const pages = [await asker.command('leaderboard')];
  table.restart();
  while (pages.length < 3) pages.push(await asker.click(pages.at(-1), 'Next'));

  const placings = pages.map(placingsOf);
  expect(placings.map((page) => page.map((line) => Number.parseInt(line, 10)))).toEqual([
    [1, 2, 2, 4, 4, 4, 4, 4, 9, 9],
    Array(10).fill(9),
    [9, 22, 23],
  ]);
  expect(new Set(placings.flat()).size).toBe(23);
  for (const page of pages.slice(0, 2)) expect(page.text).toMatch(/Player 22.*rank is \*\*22\*\*/);
  expect(pages[2].text.match(/Player 22/g)).toHaveLength(1);
  await expect(asker.click(pages[0], 'Previous')).rejects.toThrow('No usable');
  await expect(asker.click(pages[2], 'Next')).rejects.toThrow('No usable');
  const back = await table.player(21).click(pages[2], 'Previous');
  expect([back.updated, placingsOf(back)]).toEqual([true, placings[1]]);
  expect(back.text).toMatch(/Player 21.*rank is \*\*9\*\*/);
  expect((await table.player(99).command('leaderboard')).text).toContain('not on this board');
});

test('the board and the period are switched from the message, each keeping the other', async () => {
  const table = openTable();
  const [one, two] = [table.player(1), table.player(2)];
  await winIn(table, one, 1, 'hard');
  table.now += 7 * DAY;
  await winIn(table, two, 2, 'hard');
  await winIn(table, two, 10);
  await solveDaily(table, one, 3);
  const seen = (board) => [board.updated, chosen(board, BOARDS), ...placingsOf(board)];

  const hard = await one.pick(await one.command('leaderboard'), BOARDS, 'hard');
  expect(seen(hard)).toEqual([true, 'hard', '1 Player 1 300', '2 Player 2 270']);
  const week = await two.click(hard, 'Week');
  expect(seen(week)).toEqual([true, 'hard', '1 Player 2 270']);
  table.restart();
  expect(seen(await one.pick(week, BOARDS, 'overall'))).toEqual([
    true,
    'overall',
    '1 Player 2 290',
    '2 Player 1 280',
  ]);
  const today = await one.click(week, 'Today');
  expect(seen(today)).toEqual([true, 'daily', '1 Player 1 3']);
  expect(seen(await one.pick(today, BOARDS, 'hard'))).toEqual(seen(hard));

  await newSeason(table.moderator());
  const ended = await one.pick(await one.command('leaderboard'), SEASONS, '1');
  expect(seen(await one.pick(ended, BOARDS, 'hard'))).toEqual(seen(hard));
});

test('a rank is said once: by a medal or a number, and not again to the asker', async () => {
  const table = openTable();
  for (const number of [1, 2, 3, 4]) await winIn(table, table.player(number), number);
  const { message } = await table.player(1).command('leaderboard');
  expect(message.embeds[0].description.split('\n')).toEqual([
    '🥇 **Player 1** · 200 points, 1 win',
    '🥈 **Player 2** · 180 points, 1 win',
    '🥉 **Player 3** · 160 points, 1 win',
    '`4` **Player 4** · 140 points, 1 win',
  ]);
});

test("one server never sees another's games or names, and a DM shows one's own alone", async () => {
  const table = openTable();
  const away = table.player(1, { serverId: OTHER_SERVER, name: 'Nickname' });
  const direct = table.player(1, { serverId: null });
  const wins = [
    [table.player(1), 1],
    [away, 2],
    [direct, 3],
    [table.player(2, { serverId: null }), 1],
  ];
  for (const [player, guesses] of wins) await winIn(table, player, guesses);
  expect(await ranking(table.player(3))).toEqual(['1 Player 1 200']);
  expect(await ranking(away)).toEqual(['1 Nickname 180']);
  const { text } = await direct.command('leaderboard');
  expect(text).toMatch(/DMs.*160 points/);
  expect(text).not.toMatch(/Player 2|200/);
});

test('an old season stays viewable with its winners, and nothing is deleted', async () => {
  const table = openTable();
  const [one, two] = [table.player(1), table.player(2)];
  await winIn(table, one, 1, 'hard');
  await solveDaily(table, two);
  await begin(table, two, '1234');
  await newSeason(table.moderator());
  await two.guess('1234');

  const current = await one.command('leaderboard');
  expect(placingsOf(current)).toEqual(['1 Player 2 200']);
  const old = await one.pick(current, SEASONS, '1');
  expect([old.updated, placingsOf(old)]).toEqual([true, ['1 Player 1 300', '2 Player 2 280']]);
  expect(old.text).toMatch(/March 4, 2026.*Winner\W+Player 1/s);
  const daily = await one.command('leaderboard', { board: 'daily' });
  expect([daily, await one.pick(daily, SEASONS, '1')].map(placingsOf)).toEqual([
    [],
    ['1 Player 2 10'],
  ]);
  expect(await ranking(one, { period: 'week' })).toEqual(['1 Player 2 480', '2 Player 1 300']);
  expect((await one.command('stats')).text).toContain('1 game, 1 won');
  expect((await table.player(1, { serverId: OTHER_SERVER }).command('leaderboard')).text).toContain(
    'Season 1',
  );
});

test('putting a member back does not take an old season from its winner', async () => {
  const table = openTable();
  const [admin, one] = [table.moderator(), table.player(1)];
  await winIn(table, one, 1);
  await winIn(table, table.player(2), 5);
  const rankings = await admin.click(await admin.command('server'), 'Rankings');
  const list = await admin.pick(rankings, 'Take a member off the rankings', one.user);
  expect((await newSeason(admin)).followUps[0].text).toMatch(/Winner\W+Player 2/);
  await admin.pick(list, 'Put a member back', one.user.id);
  const old = await one.pick(await one.command('leaderboard'), SEASONS, '1');
  expect([old.text, placingsOf(old)]).toEqual([
    expect.stringMatching(/Winner\W+Player 2/),
    ['1 Player 2 120'],
  ]);
  expect(await ranking(one, { period: 'month' })).toEqual(['1 Player 1 200', '2 Player 2 120']);
});

test('the first of 60 seasons can be reached, paged, and left again', async () => {
  const table = openTable();
  const player = table.player();
  for (let number = 1; number <= 11; number++) await winIn(table, table.player(number), 1);
  for (let season = 1; season < 60; season++) await newSeason(table.moderator());
  let board = await player.command('leaderboard');
  const travel = async (end) => {
    for (let hop = 0; hop < 4; hop++)
      board = await player.pick(board, SEASONS, optionsOf(board, SEASONS).at(end).value);
    return chosen(board, SEASONS);
  };
  expect(await travel(-1)).toBe('1');
  expect(placingsOf(await player.click(board, 'Next'))).toEqual(['1 Player 11 200']);
  expect(await travel(0)).toBe('60');
});

test('a database of the first schema opens with its games and points, and plays on', async () => {
  const path = `${scratchFolder()}/old.db`;
  const old = openDatabase(path, MIGRATIONS.slice(0, 1));
  const [id, channel] = ['100000000000000001', '300000000000000001'];
  old.exec(`
    INSERT INTO games VALUES
      (1, 'fair', '${SERVER}', '${channel}', '${id}', NULL, 4, 6, 1, 10, '1234', 0, 'won', 1, NULL),
      (2, 'fair', '${SERVER}', '${channel}', '${id}', NULL, 4, 6, 1, 10, '3632', 2, NULL, NULL, NULL);
    INSERT INTO moves VALUES (1, 0, '${id}', '1234', 4, 0, 1), (2, 0, '${id}', '1122', 1, 0, 3);
    INSERT INTO results VALUES ('${id}', 1, 1, '${SERVER}', 1, '1970-01-01', 'normal', 'won', 1, 0, 200, 200);
    INSERT INTO standings VALUES ('${SERVER}', 's1', 'overall', '${id}', 200, 1, 1);
    INSERT INTO names VALUES ('${id}', '${SERVER}', 'Player 1');`);
  old.close();

  const player = openTable({ path }).player();
  expect(await ranking(player)).toEqual(['1 Player 1 200']);
  expect(rowsOf(await player.guess('3632'))).toEqual(['RRYY 1b 0w', 'GKGY 4b 0w']);
  expect(await ranking(player)).toEqual(['1 Player 1 380']);
  expect((await player.command('stats')).text).toContain('2 games, 2 won');
});

test('a season with twelve tied winners names ten and counts the rest', async () => {
  const table = openTable();
  for (let number = 11; number <= 22; number++) await winIn(table, table.player(number), 5, 'easy');
  await newSeason(table.moderator());
  const player = table.player();
  const archived = await player.pick(await player.command('leaderboard'), SEASONS, '1');
  expect(archived.text).toMatch(/Winners: .*Player 20\*\* \(\+2\)/);
});

test('taking a member off does not take an old season from them', async () => {
  const table = openTable();
  const [admin, one] = [table.moderator(), table.player(1)];
  await winIn(table, one, 1);
  await winIn(table, table.player(2), 5);
  await newSeason(admin);
  const rankings = await admin.click(await admin.command('server'), 'Rankings');
  await admin.pick(rankings, 'Take a member off the rankings', one.user);
  await winIn(table, one, 1);
  const current = await one.command('leaderboard');
  const old = await one.pick(current, SEASONS, '1');
  expect(old.text).toMatch(/Winner\W+Player 1/);
  expect([current, old].map(placingsOf)).toEqual([[], ['1 Player 1 200', '2 Player 2 120']]);
});

test('a board of points says which wins it counts', async () => {
  const table = openTable();
  for (let game = 0; game < 13; game++) await winIn(table, table.player(), 1);
  expect((await table.player().command('leaderboard')).text).toMatch(
    /5 wins.*Your 5 best wins of each day count.*as well, for double points/s,
  );
});

test("any command corrects a player's stored name, and stores none for an onlooker", async () => {
  const table = openTable();
  const onlooker = table.player(2);
  await winIn(table, table.player(1), 1);
  expect((await table.player(1, { name: 'Ada' }).command('leaderboard')).text).not.toContain(
    'Player 1',
  );
  await table.player(1, { name: 'Grace' }).command('help');
  await table.player(1, { name: 'Elsewhere', serverId: OTHER_SERVER }).command('help');
  expect(await ranking(onlooker)).toEqual(['1 Grace 200']);
  for (const trace of [onlooker.user.id, 'Elsewhere'])
    expect(columnsHolding(table, trace)).toEqual([]);
});

test('a renamed player can look while the database is locked or read-only', async () => {
  const table = openTable();
  await winIn(table, table.player(1), 1);
  const renamed = table.player(1, { name: 'Ada' });
  const other = openDatabase(table.path).exec('BEGIN IMMEDIATE');
  expect(await ranking(renamed)).toEqual(['1 Ada 200']);
  other.close();
  table.db.pragma('query_only = ON');
  expect(await ranking(renamed)).toEqual(['1 Ada 200']);
});
