import { expect, test, vi } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { MIGRATIONS } from '../../src/store/migrations.js';
import { scratchFolder } from '../support/process.js';
import { DAY, MINUTE, openTable, SERVER } from '../support/table.js';
import { begin } from './stories.js';
import { guessAll, misses, OTHER_SERVER, refusal, solveDaily, winIn } from './touch.js';

const streakOf = ({ text }, kind = 'Winning') =>
  new RegExp(`${kind} streak\\D+(\\d+)\\D+(\\d+)`).exec(text).slice(1).map(Number);

test('games, win rate, average beside par, streaks, and a chart with alt text', async () => {
  const paint = vi.fn(async () => Buffer.from('png'));
  const table = openTable({ painter: { paint, close: async () => {} } });
  const player = table.player();
  expect((await player.command('stats')).text).toContain('no finished games');
  for (const guesses of [3, 5, 5]) await winIn(table, player, guesses);
  await begin(table, player, '1234');
  await guessAll(player, misses(10));
  await winIn(table, player, 8);

  const stats = await player.command('stats');
  expect(stats.private).toBe(false);
  expect(stats.text).toMatch(/5 games, 4 won \(80%\)/);
  // Koyama and Lai: 5625 guesses over 1296 codes.
  expect(stats.text).toMatch(/5\.25.*perfect play averages 4\.34/);
  expect(stats.text.match(/5 games/g)).toHaveLength(1);
  expect(stats.message.embeds[0].description).toMatch(/How many guesses the wins took.*$/);
  expect(streakOf(stats)).toEqual([1, 3]);
  expect(paint.mock.lastCall).toEqual([
    { kind: 'chart', wins: [0, 0, 1, 0, 2, 0, 0, 1], losses: 1 },
  ]);
  expect(stats.message.files[0].description).toMatch(/1 win in 3.*2 wins in 5.*1 win in 8.*1 loss/);
});

test('each level has its own average, and an unproven par is not called the best possible', async () => {
  const table = openTable();
  const player = table.player();
  for (const guesses of [3, 4, 5]) await winIn(table, player, guesses, 'easy');
  await winIn(table, player, 7, 'expert');
  await begin(table, player, '1234', { level: 'hard' });
  await player.guess('1111');
  await player.command('giveup');
  const { text } = await player.command('stats');
  expect(text).toMatch(/Easy.*\n4\.00.*perfect play averages 4\.02/);
  expect(text).toMatch(/Expert.*\n7\.00.*best known/);
  expect(text).toMatch(/Hard.*1 game, 0 won/);
  expect(text).not.toMatch(/NaN|Normal/);
});

test("giving up is a loss only for a starter who did it, and /solve is nobody's game", async () => {
  const table = openTable();
  const [starter, mate] = [table.player(1), table.player(2)];
  for (const ender of [table.moderator(), starter]) {
    await begin(table, starter, '1234');
    await mate.guess('1111');
    await ender.command('giveup');
  }
  await mate.click(await mate.command('solve'), "That's my code");
  expect((await starter.command('stats')).text).toContain('1 game, 0 won');
  for (const player of [mate, table.moderator()]) {
    expect((await player.command('stats')).text).toContain('no finished games');
  }
});

test('a server sees only its own games of another player, their dailies too', async () => {
  const table = openTable();
  const [home, away, direct] = [SERVER, OTHER_SERVER, null].map((serverId) =>
    table.player(1, { serverId }),
  );
  for (const player of [away, direct, away]) {
    await winIn(table, player, 2);
    await solveDaily(table, player);
    table.now += DAY;
  }
  const ask = () => table.player(2).command('stats', { player: home.user });
  expect((await ask()).text).toMatch(/Player 1.*no finished games/);

  await solveDaily(table, home, 3);
  const seen = await ask();
  expect([seen.text, streakOf(seen, 'Daily')]).toEqual([
    expect.stringMatching(/Player 1\W+1 game,/),
    [1, 1],
  ]);
  expect(streakOf(await home.command('stats'), 'Daily')).toEqual([4, 4]);
  expect((await direct.command('stats')).text).toMatch(/Player 1\W+2 games/);
  expect(await direct.command('stats', { player: table.player(2).user })).toMatchObject(
    refusal(/needs other players/),
  );
});

test('a daily streak stands through the next day, and has lapsed the day after', async () => {
  const table = openTable();
  const player = table.player();
  await solveDaily(table, player);
  for (const current of [1, 0]) {
    table.now += DAY;
    expect(streakOf(await player.command('stats'), 'Daily')).toEqual([current, 1]);
  }
});

test('a daily streak stands while the puzzle begun before midnight is under way', async () => {
  const table = openTable({ now: '2026-03-04T23:59:00Z' });
  const player = table.player();
  await solveDaily(table, player);
  table.now += DAY;
  await player.command('daily');
  table.now += 2 * MINUTE;
  expect(streakOf(await player.command('stats'), 'Daily')).toEqual([1, 1]);
  await player.command('daily', { code: table.code() });
  expect(streakOf(await player.command('stats'), 'Daily')).toEqual([2, 2]);
});

test("a team's games spoil nobody's record, streak or chart", async () => {
  const paint = vi.fn(async () => Buffer.from('png'));
  const table = openTable({ painter: { paint, close: async () => {} } });
  const [player, mate] = [table.player(1), table.player(2)];
  await winIn(table, player, 3);
  for (const last of ['1111', '1234']) {
    await begin(table, player, '1234');
    await guessAll(mate, misses(9));
    await player.guess(last);
  }
  await winIn(table, player, 5);
  const stats = await player.command('stats');
  expect(stats.text).toMatch(/playing alone: 2 games, 2 won.*Normal\W+4\.00/s);
  expect(stats.text).toMatch(/In a team\W+2 games, 1 won \(50%\) · 10\.00/);
  expect(streakOf(stats)).toEqual([2, 2]);
  expect(paint.mock.lastCall).toEqual([{ kind: 'chart', wins: [0, 0, 1, 0, 1, 0], losses: 0 }]);

  const teamOnly = await mate.command('stats');
  expect(teamOnly.text).toMatch(/^Statistics\n\*\*Player 2\*\*\n\n\*\*In a team.*2 games.*$/);
});

test('no line is repeated, and a par is given once', async () => {
  const table = openTable();
  const player = table.player();
  for (const guesses of [3, 4, 4, 5]) await winIn(table, player, guesses);
  await solveDaily(table, player, 4);
  const { text } = await player.command('stats');
  const lines = text.split('\n').filter(Boolean);
  expect([...new Set(lines)]).toEqual(lines);
  expect(text.match(/4\.34/g)).toHaveLength(1);
});

test.each([
  [[7, 6, 5, 5, 4], undefined],
  [
    [7, 6, 5, 5, 4, 3],
    'Getting better: 4.0 guesses per game in the last 3 games, and 6.0 before that.',
  ],
  [
    [1, 5, 5, 5, 4, 5, 6],
    'About the same: 5.0 guesses per game in the last 3 games, and 5.0 before that.',
  ],
  [
    [5, 5, 5, 2, 0, 5],
    'Getting worse: 6.0 guesses per game in the last 3 games, and 5.0 before that.',
  ],
  [
    [9, 9, ...Array(10).fill(2), ...Array(10).fill(1)],
    'Getting better: 1.0 guesses per game in the last 10 games, and 2.0 before that.',
  ],
])(
  'the trend of %j, where 0 is given up, and another level is no part of it',
  async (games, line) => {
    const table = openTable();
    const player = table.player();
    for (const guesses of games) {
      if (guesses > 0) await winIn(table, player, guesses);
      else {
        await begin(table, player, '1234');
        await player.guess('1111');
        await player.command('giveup');
      }
    }
    await winIn(table, player, 12, 'expert');
    expect(/.*in the last.*/.exec((await player.command('stats')).text)?.[0]).toBe(line);
  },
);

test('games stored by an earlier schema are told apart by who played their rows', async () => {
  const path = `${scratchFolder()}/old.db`;
  const old = openDatabase(path, MIGRATIONS.slice(0, 1));
  const id = '100000000000000001';
  for (const [game, opener] of [`'${id}'`, `'2'`, 'NULL'].entries()) {
    old.exec(`INSERT INTO games VALUES
        (${game}, 'fair', '${SERVER}', '3', '${id}', NULL, 4, 6, 1, 10, '1234', 0, 'won', 1, NULL);
      INSERT INTO moves VALUES (${game}, 0, ${opener}, '1111', 1, 0, 1), (${game}, 1, '${id}', '1234', 4, 0, 1);
      INSERT INTO results VALUES ('${id}', 1, ${game}, '${SERVER}', 1, '1970-01-01', 'normal', 'won', 2, 0, 0, 0)`);
  }
  old.close();
  expect((await openTable({ path }).player().command('stats')).text).toMatch(
    /alone: 1 game.*team\W+2 games/s,
  );
});
