import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, expect, test } from 'vitest';
import { GENERAL, MODERATOR } from '../../src/playground/discord/stand-in.js';
import { MIGRATIONS } from '../../src/store/migrations.js';
import { textOf, win } from '../app/play.js';
import { expectRefusal, setUp } from '../app/rig.js';
import { cleanUp, scratchFolder, startPlaygroundProcess } from '../support/process.js';

afterEach(cleanUp);

const DAY = 86_400_000;

test('the disk dies, and one command brings the history back', async () => {
  const { player, start, launch, cwd } = await setUp();
  const env = { BACKUP_DIR: scratchFolder(), HEALTH_PORT: '0' };
  const bot = await start(env);
  expect(bot.output()).toMatch(/Made a new database at .*mastermind\.db/);
  await player.command('start').message();
  await win(player);
  const ranking = async () => textOf(await player.command('leaderboard').message());
  const [points] = /\d+ points/.exec(await ranking());
  await bot.says(/The newest backup is/);
  const [metrics] = await bot.says(/http:\S+\/metrics/);
  expect(await (await fetch(metrics)).text()).toMatch(
    /^mastermind_backup_timestamp_seconds \d{10}/m,
  );
  expectRefusal(await launch(['restore'], env).ended, 'The bot is running');
  await bot.kill();

  rmSync(join(cwd, 'data'), { recursive: true });
  const [run, doctor] = await Promise.all(
    ['run', 'doctor'].map((name) => launch([name], env).ended),
  );
  expectRefusal(run, 'type: mastermind-bot restore');
  expect(doctor.stdout).toMatch(/^FAIL +Database .*is missing.*mastermind-bot restore$/m);
  expect(await launch(['restore'], env).ended).toMatchObject({ code: 0, stderr: '' });
  await start(env);
  expect(await ranking()).toContain(points);
});

test("a machine's wrong date purges, closes and skips nothing", async () => {
  const { discord, player, start, cwd } = await setUp();
  writeFileSync(
    join(cwd, 'ahead.cjs'),
    `const now = Date.now;
    let aheadMs = ${400 * DAY};
    Date.now = () => now() + aheadMs;
    process.on('SIGUSR2', () => { aheadMs += ${3 * DAY}; });`,
  );
  const first = await start();
  discord.channels.set(GENERAL.id, GENERAL);
  const hour = (new Date().getUTCHours() + 12) % 24;
  await discord.member(MODERATOR).command('server', { daily: GENERAL, hour }).message();
  await player.command('daily').message();
  const db = new Database(join(cwd, 'data', 'mastermind.db'));
  db.exec(`UPDATE games SET code = '1234'`);
  await player.command('daily', { code: '1122' }).message();
  await player.command('race').message();
  // The post's first time is worked out by a chore, which must have run before the state is noted.
  const dueAt = db.prepare('SELECT due_at FROM morning_posts').pluck();
  await expect.poll(() => dueAt.get(), { timeout: 30_000 }).toBeGreaterThan(Date.now());
  await first.stop();
  db.exec(`INSERT INTO servers (id, gone_since) VALUES ('7', ${Date.now()})`);
  const state = () =>
    [
      'SELECT ending FROM games',
      'SELECT ending FROM races',
      'SELECT * FROM morning_posts',
      "SELECT * FROM servers WHERE id = '7'",
    ].map((query) => db.prepare(query).all());
  const before = state();

  const second = await start({ NODE_OPTIONS: '--require ./ahead.cjs' });
  await second.says(/goes by Discord's/);
  await player.command('board').message();
  process.kill(second.pid, 'SIGUSR2');
  await second.says(/goes by Discord's.*goes by Discord's/s);
  await player.command('stats').message();
  await second.stop();
  expect(state()).toEqual(before);
  db.close();
});

test('the playground makes no backup, even before an upgrade', async () => {
  const cwd = scratchFolder();
  const dump = readFileSync(new URL('../fixtures/schema-1.sql', import.meta.url), 'utf8');
  const db = new Database(join(cwd, 'play.db')).exec(`BEGIN; ${dump} COMMIT;`);
  await (
    await startPlaygroundProcess({ cwd, env: { PLAYGROUND_DATABASE_PATH: 'play.db' } })
  ).stop();
  expect(db.pragma('user_version', { simple: true })).toBe(MIGRATIONS.length);
  db.close();
  expect(readdirSync(cwd)).toEqual(['play.db']);
});
