import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { MIGRATIONS } from '../../src/store/migrations.js';
import { scratchFolder } from '../support/process.js';
import { DAY, openTable, SERVER, UPLOADED } from '../support/table.js';
import { lineWith } from './stories.js';
import {
  configure,
  misses,
  OTHER_SERVER,
  placingsOf,
  ranking,
  refusal,
  solveDaily,
} from './touch.js';

const TODAY = { period: 'today' };

async function loseDaily(table, player) {
  let board = await player.command('daily');
  for (const code of misses(10, table.code())) board = await player.command('daily', { code });
  return board;
}

async function unrank(table, player) {
  const admin = table.moderator();
  const rankings = await admin.click(await admin.command('server'), 'Rankings');
  await admin.pick(rankings, 'Take a member off the rankings', player.user);
}

test('finishing says how the player stands among those who have finished here', async () => {
  const table = openTable();
  const solve = (number, guesses) => solveDaily(table, table.player(number), guesses);
  await solveDaily(table, table.player(20, { serverId: OTHER_SERVER }), 1);
  await table.player(21).command('daily');
  expect((await loseDaily(table, table.player(1))).text).toContain('first to finish');
  expect((await loseDaily(table, table.player(2))).text).toContain(
    'None of the 2 players here has solved',
  );
  expect((await solve(3, 4)).text).toContain('1st of 3 here. Those who solved it took 4.0');
  expect((await solve(4, 5)).text).toContain('2nd of 4 here. Those who solved it took 4.5');
  expect((await solve(5, 8)).text).toContain('3rd of 5 here. Those who solved it took 5.7');
  expect((await solve(6, 4)).text).toContain('1st of 6 here. Those who solved it took 5.3');
  expect((await table.player(5).command('daily')).text).toContain('4th of 6');
  expect((await table.player(1).command('daily')).text).toContain('4 of 6 players here solved it');
  expect(await ranking(table.player(), TODAY)).toEqual([
    '1 Player 3 4',
    '1 Player 6 4',
    '3 Player 4 5',
    '4 Player 5 8',
    '5 Player 1',
    '5 Player 2',
  ]);

  await unrank(table, table.player(3));
  expect((await table.player(5).command('daily')).text).toContain('3rd of 5');
  expect((await table.player(3).command('daily')).text).not.toMatch(/average|first to/);
  expect((await table.player(5).command('leaderboard', TODAY)).text).not.toContain('Player 3');
});

test("today's board is the daily's, is paged, gives no medal for failing, and turns at midnight", async () => {
  const table = openTable({ now: '2026-03-04T14:59:00Z' });
  await table.moderator().command('server', { timezone: 'Asia/Tokyo' });
  const loser = table.player(30);
  await loseDaily(table, loser);
  expect((await loser.command('leaderboard', TODAY)).text).toContain(
    '`1` **Player 30** · not solved',
  );
  for (let number = 1; number <= 10; number++)
    await solveDaily(table, table.player(number), number);
  const first = await loser.command('leaderboard', { ...TODAY, board: 'hard' });
  expect(first.text).toMatch(/Daily · Today.*your rank is \*\*11\*\*: not solved/s);
  expect(placingsOf(await loser.click(first, 'Next'))).toEqual(['11 Player 30']);
  table.now += 60_000;
  expect((await loser.command('leaderboard', TODAY)).text).toContain('Nobody has finished');
});

test("the bot's DM compares a player with nobody", async () => {
  const table = openTable();
  const [one, two] = [1, 2].map((number) => table.player(number, { serverId: null }));
  await solveDaily(table, two, 2);
  expect((await solveDaily(table, one, 3)).text).not.toMatch(/average|first to/);
  for (const [options, result] of [
    [TODAY, '3 guesses'],
    [{ board: 'daily' }, '8 points, average 3.0'],
  ]) {
    const { text } = await one.command('leaderboard', options);
    expect(text).toContain(`in DMs: ${result}`);
    expect(text).not.toContain('Player 2');
  }
});

test('a good week with a day missed ranks above a poor week with none', async () => {
  const table = openTable({ now: '2026-03-02T12:00:00Z' });
  const [good, poor] = [table.player(1), table.player(2)];
  for (const [day, guesses] of [6, 7, 6, 7, 6, 7, 6].entries()) {
    await solveDaily(table, poor, guesses);
    if (day > 0) await solveDaily(table, good, day < 3 ? 5 : 4);
    if (day < 6) table.now += DAY;
  }
  for (const period of ['week', 'month', 'all']) {
    const board = await good.command('leaderboard', { period, board: 'daily' });
    expect(lineWith('🥇', board)).toBe('🥇 **Player 1** · 40 points, average 4.3');
    expect(lineWith('🥈', board)).toBe('🥈 **Player 2** · 32 points, average 6.4');
    expect(board.text).toContain('earns 11 points, minus one for each guess');
  }
});

test('a season that ended before scores keeps its order, and the current one is scored', async () => {
  const path = `${scratchFolder()}/old.db`;
  const old = openDatabase(path, MIGRATIONS.slice(0, 2));
  old.exec(`INSERT INTO servers (id, season) VALUES ('${SERVER}', 2);
    INSERT INTO seasons VALUES ('${SERVER}', 1, '2026-02-01');
    INSERT INTO names VALUES ('1', '${SERVER}', 'Good'), ('2', '${SERVER}', 'Poor');`);
  for (const season of ['s1', 's2']) {
    old.exec(`INSERT INTO standings VALUES ('${SERVER}', '${season}', 'daily', '1', 0, 6, 26),
      ('${SERVER}', '${season}', 'daily', '2', 0, 7, 45)`);
  }
  old.close();
  const player = openTable({ path }).player();
  const current = await player.command('leaderboard');
  expect(placingsOf(current)).toEqual(['1 Good 40', '2 Poor 32']);
  const ended = await player.pick(current, 'Choose a season', '1');
  expect(ended.text).toMatch(/Winner\W+Poor.*7 solved, 45 guesses.*6 solved, 26 guesses/s);
});

async function finishInThree(options = {}) {
  const table = openTable(options);
  const player = table.player();
  await player.command('daily');
  table.hide('1234');
  for (const code of ['5555', '1325']) await player.command('daily', { code });
  return { table, player, ending: await player.command('daily', { code: '1234' }) };
}

test('Share is a grid with a place for every peg', async () => {
  const { player, ending } = await finishInThree({ emoji: UPLOADED });
  const { text } = await player.click(ending, 'Share');
  expect(
    text
      .replace(/<:(\w)\w*_key:\d+>/g, '$1')
      .split('\n')
      .slice(-3),
  ).toEqual(['nnnn', 'bwwn', 'bbbb']);
});

test('the text to paste is private, has no Markdown or emoji of the bot, and is its owner’s', async () => {
  const { table, player, ending } = await finishInThree({ emoji: UPLOADED });
  const pasted = await player.click(ending, 'As text');
  expect([pasted.private, pasted.updated, pasted.text.split('\n')]).toEqual([
    true,
    false,
    ['Mastermind · Daily puzzle #1524 · 3/10', '0b 0w ····', '1b 2w ●○○·', '4b 0w ●●●●'],
  ]);
  expect(await table.player(2).click(ending, 'As text')).toMatchObject(refusal(/^[^●]+$/));
  const loser = table.player(3);
  await configure(loser, 'settings', { Theme: 'text' });
  expect((await loser.click(await loseDaily(table, loser), 'As text')).text).toMatch(
    /X\/10\nGuess 1/,
  );
});
