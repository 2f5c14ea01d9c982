import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, test } from 'vitest';
import { SETTING_NAMES } from '../../src/app/settings.js';
import { expectRefusal, setUp } from '../app/rig.js';
import { cleanUp, launch, READY, scratchFolder } from '../support/process.js';

afterEach(cleanUp);

const ran = (args, env = {}, cwd = scratchFolder()) => launch(args, { cwd, env }).ended;

test("--version is the package's, and --help names every setting", async () => {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
  const [shown, help] = await Promise.all([ran(['--version']), ran(['backup', '--help'])]);
  expect([shown.code, shown.stdout, help.code]).toEqual([0, `${version}\n`, 0]);
  expect(SETTING_NAMES.filter((name) => !help.stdout.includes(name))).toEqual([]);
});

test.each([
  [['constructor'], "unknown command 'constructor'"],
  [['docter'], 'Did you mean doctor?'],
  [['a.token.given.as.an.argument'], "unknown command '…'"],
  [['backup'], 'Usage: mastermind-bot backup FILE'],
  [['backup', ''], "Give a file's name"],
  [['run', '--token=a.token.given.as.a.flag'], "'--token=…'. Usage: mastermind-bot run"],
])('%j is a mistake on the command line, told in one line', async (args, words) => {
  const { code, stderr } = await ran(args);
  expect([code, stderr.split('\n')]).toEqual([2, [expect.stringContaining(words), '']]);
});

test('with a token in .env and no subcommand, it runs the bot and says so', async () => {
  const { discord, cwd } = await setUp();
  writeFileSync(join(cwd, '.env'), `\ufeffDISCORD_TOKEN = "Bot ${discord.token}"\r\n`, 'utf16le');
  const bot = launch([], { cwd, env: { DISCORD_API_URL: discord.apiUrl } });
  await bot.says(READY);
  expect(bot.output()).toMatch(/^DISCORD_TOKEN is set.*mastermind-bot run/);
});

test('with no token it opens the playground, which has a database of its own', async () => {
  const cwd = scratchFolder();
  const bot = launch([], { cwd, env: { PORT: '0', DISCORD_GUILD_ID: 'ignored' } });
  const [url, port] = await bot.says(/http:\/\/127\.0\.0\.1:(\d+) /);
  expect(bot.output()).toMatch(/^DISCORD_TOKEN is not set.*mastermind-bot playground/);
  expect(bot.output()).toContain('type: mastermind-bot setup');
  expect(await (await fetch(url)).text()).toContain('<html');
  expectRefusal(await ran(['playground'], { PORT: port }), `Port ${port} is in use`);
  expect(await bot.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  const made = ['playground.db', 'mastermind.db'].map((name) =>
    existsSync(join(cwd, 'data', name)),
  );
  expect(made).toEqual([true, false]);
});

test('the playground refuses the real database under another name', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'real.db'), '');
  symlinkSync('real.db', join(cwd, 'link.db'));
  const env = { PORT: '0', DATABASE_PATH: 'real.db', PLAYGROUND_DATABASE_PATH: 'link.db' };
  expectRefusal(await ran(['playground'], env, cwd), 'names the real database');
});

test('a token under another name is named, and no playground passes for the bot', async () => {
  const cwd = scratchFolder();
  expectRefusal(await ran([], { BOT_TOKEN: 'a.b.c' }, cwd), 'BOT_TOKEN in the environment');
  writeFileSync(join(cwd, '.env'), 'TOKEN=a.b.c');
  expectRefusal(await ran([], {}, cwd), 'Rename it to DISCORD_TOKEN');
});

test('"node ." runs a checkout', async () => {
  const cwd = fileURLToPath(new URL('../..', import.meta.url));
  const { code, stdout } = await launch(['--help'], { cwd, command: [process.execPath, '.'] })
    .ended;
  expect([code, stdout]).toEqual([0, expect.stringContaining('Usage: mastermind-bot')]);
});

test('a bot in no server gives its invite link a line of its own, and the log stays JSON', async () => {
  const { discord, start } = await setUp({ guildIds: [] });
  const { stdout, stderr } = await (await start()).stop();
  const [, link] = stderr.split('\n');
  expect(new URL(link).searchParams.get('client_id')).toBe(discord.applicationId);
  const events = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line).msg);
  expect(events).toContain(`Invite the bot to a server: ${link}`);
});
