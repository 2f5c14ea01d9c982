import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { loadSettings, SETTING_NAMES } from '../../src/app/settings.js';
import { startStandIn } from '../../src/playground/discord/stand-in.js';
import { METHODS } from '../../src/solver/strategies/methods.js';
import { cleanUp, launch, scratchFolder, startBot } from '../support/process.js';

// Operators have these in their scripts. Lines may be added to a snapshot, and none may change.

afterEach(cleanUp);

const run = (...args) => launch(args, { cwd: scratchFolder() }).ended;

test('the subcommands and flags are as released', async () => {
  const help = (await run('--help')).stdout;
  const strategyHelp = (await run('strategy', '--help')).stdout;
  const lines = [
    `bin: ${Object.keys(manifest.bin)}`,
    ...help.match(/(?<=^ {2})[a-z]\S*( \S+)*/gm),
    help
      .match(/(?<=^ {2}-\w, )--\S+/gm)
      .sort()
      .join(', '),
    `strategy build: ${strategyHelp.match(/(?<=^ {2})--[a-z-]+/gm).join(' ')}`,
    `methods: ${METHODS.join(' ')}`,
  ];
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('released/command-line.txt');
});

test.each(['run', 'playground', 'doctor', 'backup'])('"%s" is a subcommand', async (name) => {
  const { code, stderr } = await run(name, 'too', 'many');
  expect([code, stderr]).toEqual([2, expect.stringContaining(`Usage: mastermind-bot ${name}`)]);
});

test('every flag of "strategy build" is read', async () => {
  const flags = '--pegs 3 --colours 5 --no-repeats --method beam --first 132 --width 9 --name x';
  const build = (limit) => run('strategy', 'build', ...flags.split(' '), '--max-guesses', limit);
  const [built, tooFew] = await Promise.all([build('7'), build('2')]);
  expect(JSON.parse(built.stdout)).toMatchObject({
    name: 'x',
    rules: { pegs: 3, colours: 5, repeats: false },
    tree: { guess: '132' },
  });
  expect([tooFew.code, tooFew.stderr]).toEqual([1, expect.stringMatching(/beam .* within 2/)]);
});

test('the settings and their defaults are as released', async () => {
  const settings = loadSettings({}, join(scratchFolder(), '.env'));
  const lines = SETTING_NAMES.map((name) => `${name}=${settings(name) ?? ''}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('released/settings.txt');
});

test("the routes, the health check's fields and the bot's own metrics are as released", async () => {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  const bot = await startBot(discord, { cwd: scratchFolder(), env: { HEALTH_PORT: '0' } });
  const [, url] = await bot.says(/(http:\/\/127\.0\.0\.1:\d+)\/healthz/);
  const [health, metrics] = await Promise.all([fetch(`${url}/healthz`), fetch(`${url}/metrics`)]);
  const lines = [
    `GET /healthz ${health.status}: ${Object.keys(await health.json()).join(' ')}`,
    `GET /metrics ${metrics.status}:`,
    ...(await metrics.text()).match(/(?<=^# TYPE )mastermind_.*/gm).map((line) => `  ${line}`),
  ];
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('released/routes.txt');
});
