import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { GENERAL, PLAYER_1, startStandIn } from '../../src/playground/discord/stand-in.js';
import { keyOf } from '../support/own-pegs.js';
import { cleanUp, EMOJI_READY, scratchFolder, startBot } from '../support/process.js';
import { openTable } from '../support/table.js';

afterEach(cleanUp);

test('two processes on one database both get every event, and apply each once', async () => {
  const discord = await startStandIn({ deadlineMs: 60_000 });
  onTestFinished(() => discord.close());
  const cwd = scratchFolder();
  const first = await startBot(discord, { cwd });
  await first.says(EMOJI_READY);
  const bots = [first, await startBot(discord, { cwd })];
  const db = new Database(join(cwd, 'data', 'mastermind.db'));
  const members = Array.from({ length: 5 }, (_, index) =>
    discord.member(PLAYER_1, { ...GENERAL, id: `30000000000000010${index}` }),
  );
  const column = (query) => db.prepare(query).pluck().all();

  /** Sends to every channel at once, and waits until both copies have answered. */
  async function everywhere(send) {
    const exchanges = members.map(send);
    const answersTo = ({ token }) =>
      discord.requests.filter(({ route, path }) => route === 'callback' && path.includes(token));
    await discord.until(() => exchanges.every((each) => answersTo(each).length === 2));
    return Promise.all(exchanges.map((each) => each.message()));
  }

  await everywhere((member) => member.command('start'));
  db.exec(`UPDATE games SET code = '1234'`);
  await everywhere((member) => member.command('guess', { code: '5555' }));
  // A tap has no rule against repeats, so only the interaction's id keeps it from counting twice.
  const boards = await everywhere((member) => member.command('board'));
  const keypads = await everywhere((member, index) => member.click(boards[index], 'Guess'));
  for (const peg of 'RYGB')
    await everywhere((member, index) => member.click(keypads[index], keyOf(peg)));
  expect(column('SELECT codes FROM drafts')).toEqual(Array(5).fill('1234'));
  await everywhere((member, index) => member.click(keypads[index], 'Submit'));

  const rows = `SELECT group_concat(guess, ' ' ORDER BY turn) FROM moves GROUP BY game_id`;
  expect(column(rows)).toEqual(Array(5).fill('5555 1234'));
  const season = `SELECT points FROM standings WHERE period = 's1' AND ranking = 'overall'`;
  expect(column(season)).toEqual([5 * 20 * 9]);
  expect(column('PRAGMA integrity_check')).toEqual(['ok']);
  expect(discord.violations).toEqual([]);
  db.close();
  for (const bot of bots) expect((await bot.stop()).code).toBe(0);
});

test('a copy that lags a whole game behind plays nothing into the next one', async () => {
  const ahead = openTable();
  const behind = openTable({ path: ahead.path });
  const player = ahead.player();
  const answers = [await player.command('start')];
  ahead.hide('1234');
  answers.push(await player.guess('5555'), await player.guess('1234'));
  answers.push(await player.command('start'));

  for (const { incoming } of answers) {
    expect((await behind.deliver(incoming)).text).toContain('already been done');
  }
  const games = 'SELECT ending, (SELECT count(*) FROM moves WHERE game_id = id) FROM games';
  expect(ahead.db.prepare(games).raw().all()).toEqual([
    ['won', 2],
    [null, 0],
  ]);
});
