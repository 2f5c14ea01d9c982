import { equal, match, ok } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../src/package.js';
import { startStandIn } from '../src/playground/discord/stand-in.js';
import { textOf, win } from '../test/app/play.js';
import {
  cleanUp,
  EMOJI_READY,
  type LaunchOptions,
  launch,
  scratchFolder,
  settingsFor,
  startBot,
  startPlaygroundProcess,
} from '../test/support/process.js';

// Installs the package as a user would, outside the checkout, and plays with what was installed.
// `npm run check:install -- pack`, `-- git` or `-- panel` checks one way alone. The last two
// install the last commit.

const ROOT = packagePath();

const WAYS: Readonly<Record<string, () => LaunchOptions>> = {
  pack() {
    const folder = scratchFolder();
    npm(ROOT, 'pack', '--pack-destination', folder);
    return install(join(folder, readdirSync(folder)[0] ?? ''));
  },
  git: () => install(`git+${pathToFileURL(ROOT)}`),
  /** As a hosting panel starts a checkout. */
  panel() {
    const cwd = scratchFolder();
    execFileSync('git', ['clone', '--quiet', ROOT, cwd], { stdio: 'inherit' });
    npm(cwd, 'install', '--omit=dev');
    return { cwd, command: [process.execPath, '.'] };
  },
};

function npm(cwd: string, ...args: string[]): void {
  execFileSync('npm', [...args, '--loglevel=warn'], { cwd, stdio: 'inherit' });
}

function install(source: string): LaunchOptions {
  const cwd = scratchFolder();
  const project = { private: true, allowScripts: { 'better-sqlite3': true } };
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(project));
  npm(cwd, 'install', source);
  return { cwd, command: [join(cwd, 'node_modules', '.bin', 'mastermind-bot')] };
}

/** Touches each thing that is loaded from a file: both kinds of worker, and every asset. */
async function play(installed: LaunchOptions): Promise<void> {
  const discord = await startStandIn();
  try {
    const bot = await startBot(discord, installed);
    await bot.says(EMOJI_READY);
    const player = discord.member();
    await player.command('start').message();
    match(textOf(await win(player)), /The code was/);
    match(textOf(await player.command('leaderboard').message()), /Player 1/);
    await player.command('review').message();
    const stats = await player.command('stats').message();
    ok(stats.attachments.length > 0, '/stats came without its chart');
    const doctor = await launch(['doctor'], { ...installed, env: settingsFor(discord) }).ended;
    equal(doctor.code, 0, doctor.stdout);
    const { code, stdout } = await bot.stop();
    ok(code === 0 && !/"level":"(warn|error|fatal)"/.test(stdout), bot.output());
    equal(discord.violations.length, 0, JSON.stringify(discord.violations));
  } finally {
    await discord.close();
  }
}

async function openPlayground(installed: LaunchOptions): Promise<void> {
  const playground = await startPlaygroundProcess(installed);
  const page = await (await fetch(playground.url)).text();
  const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1];
  ok(script, `The page has no script: ${page}`);
  equal((await fetch(new URL(script, playground.url))).status, 200);
  equal((await playground.stop()).code, 0);
}

try {
  const asked = process.argv.slice(2);
  for (const name of asked.length > 0 ? asked : Object.keys(WAYS)) {
    const way = WAYS[name];
    ok(way, `"${name}" is not one of ${Object.keys(WAYS).join(', ')}.`);
    const installed = way();
    await play(installed);
    await openPlayground(installed);
    console.log(`${name}: installed, won a game, passed doctor and served the playground.`);
  }
} finally {
  await cleanUp();
}
