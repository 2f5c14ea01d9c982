import { copyFileSync, existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { tableRow } from '../../src/cli/doctor.js';
import { GAMES, PLAYER_2 } from '../../src/playground/discord/stand-in.js';
import { textOf, win } from '../app/play.js';
import { setUp } from '../app/rig.js';
import { spellOut } from '../support/own-pegs.js';
import { cleanUp, EMOJI_READY } from '../support/process.js';

afterEach(cleanUp);

const revealedIn = (message) => /The code was.*?`(\w{4})`/.exec(spellOut(textOf(message)))[1];
const verdicts = ({ stdout }) => stdout.match(/^\w+ +\w+/gm).map((line) => line.replace(/ +/, ' '));

test('a backup made during play restores, with its open game', async () => {
  const { discord, player, start, launch, cwd } = await setUp();
  const bot = await start();
  await player.command('start').message();
  const backup = launch(['backup', 'copies/game.db']);
  let done = false;
  void backup.ended.then(() => {
    done = true;
  });
  const busy = discord.member(PLAYER_2, GAMES);
  while (!done) {
    await busy.command('start').message();
    await win(busy);
  }
  expect(await backup.ended).toMatchObject({ code: 0, stderr: '' });
  const code = revealedIn(await win(player));
  await bot.kill();

  // As on a panel with no shell. The killed bot's log is still beside it.
  copyFileSync(join(cwd, 'copies', 'game.db'), join(cwd, 'data', 'mastermind.db'));
  await start();
  expect(revealedIn(await player.command('giveup').message())).toBe(code);
});

test('doctor says what a first start will mend, and passes beside the running bot', async () => {
  const { discord, start, launch, cwd } = await setUp();
  const before = await launch(['doctor']).ended;
  expect(before.code).toBe(1);
  expect(verdicts(before).filter((line) => !line.startsWith('ok'))).toEqual([
    'FAIL Commands',
    'FAIL Emoji',
  ]);
  expect(discord.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  expect([discord.gateway.identifies, existsSync(join(cwd, 'data'))]).toEqual([0, false]);

  await (await start()).says(EMOJI_READY);
  const after = await launch(['doctor']).ended;
  const checks = [
    'Node',
    'Settings',
    'Token',
    'Commands',
    'Emoji',
    'Policies',
    'Database',
    'Backups',
    'Pictures',
    'Strategies',
  ];
  expect([after.code, verdicts(after)]).toEqual([0, checks.map((name) => `ok ${name}`)]);
});

test('doctor gives the fix for each failure, and goes on to the next check', async () => {
  const { launch, cwd } = await setUp();
  mkdirSync(join(cwd, 'data', 'strategies'), { recursive: true });
  writeFileSync(join(cwd, 'data', 'strategies', 'mine.json'), '{');
  writeFileSync(join(cwd, 'data', 'mastermind.db'), 'not a database');
  const { code, stdout } = await launch(['doctor'], {
    DISCORD_TOKEN: 'wrong',
    PORT: 'x',
    NAPI_RS_NATIVE_LIBRARY_PATH: join(cwd, 'missing.node'),
  }).ended;
  expect(code).toBe(1);
  expect(stdout).toMatch(/^FAIL +Settings +PORT .* must be/m);
  expect(stdout).toMatch(/^FAIL +Token .*Reset Token/m);
  expect(stdout).toMatch(/^skip +Commands/m);
  expect(stdout).toMatch(/^FAIL +Database .*Restore a backup/m);
  expect(stdout).toMatch(/^FAIL +Pictures .*Install mastermind-bot again/m);
  expect(stdout).toMatch(/^FAIL +Strategies .*mine\.json.*Correct it or remove it/m);
});

test('doctor wraps long advice within its column in a terminal, and nowhere else', () => {
  const advice = 'Start the bot, which uploads the emoji or logs why it cannot.';
  expect(tableRow('FAIL  ', advice, 50).split('\n')).toEqual([
    'FAIL  Start the bot, which uploads the emoji or',
    '      logs why it cannot.',
  ]);
  expect(tableRow('FAIL  ', advice, 0)).toBe(`FAIL  ${advice}`);
});

test('doctor says what to install on a Node with small ICU, and does not crash there', async () => {
  const { launch, cwd } = await setUp();
  writeFileSync(
    join(cwd, 'small-icu.cjs'),
    `Intl.DateTimeFormat.supportedLocalesOf = (tags) => tags.filter((tag) => tag === 'en');
    Intl.Segmenter.prototype.segment = () => process.exit(139);`,
  );
  const env = { NODE_OPTIONS: '--require ./small-icu.cjs' };
  const { code, stdout } = await launch(['doctor'], env).ended;
  expect(code).toBe(1);
  expect(stdout).toMatch(/^FAIL +Node .*lacks full ICU.*nodejs-full-i18n.*^ok +Strategies/ms);
});

test('doctor and the log show the path in use, with the # that .env has in quotes', async () => {
  const { start, launch, cwd } = await setUp();
  writeFileSync(join(cwd, '.env'), 'DATABASE_PATH="srv/c#/bot.db"');
  const used = join(realpathSync(cwd), 'srv', 'c#', 'bot.db');
  expect((await launch(['doctor']).ended).stdout).toContain(`${used} will be made`);
  expect((await start()).output()).toContain(`"database":${JSON.stringify(used)}`);
});
