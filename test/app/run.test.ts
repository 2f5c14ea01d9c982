import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { GUILD_ID, startStandIn } from '../../src/playground/discord/stand-in.js';
import { cleanUp, EMOJI_READY } from '../support/process.js';
import { textOf, win } from './play.js';
import { expectRefusal, PATIENT, setUp } from './rig.js';

afterEach(cleanUp);

const EMOJI = readdirSync(new URL('../../assets/emoji', import.meta.url)).filter((file) =>
  file.endsWith('.png'),
);

test('a game outlives a kill, and the second start registers and uploads nothing', async () => {
  const { discord, player, start } = await setUp();
  const first = await start({ LOG_LEVEL: 'trace' });
  await first.says(EMOJI_READY);
  expect(first.output()).toContain(`oauth2/authorize?client_id=${discord.applicationId}`);
  const opening = player.command('start');
  expect(textOf(await opening.message())).toMatch(/<:\w+:\d+>/);
  await first.kill();

  const second = await start();
  await second.says(EMOJI_READY);
  expect(textOf(await win(player))).toContain('The code was');
  expect(await second.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  const changes = discord.requests
    .filter(({ method }) => method !== 'GET')
    .map(({ route }) => route);
  expect(changes.filter((route) => route === 'commands')).toHaveLength(1);
  expect(changes.filter((route) => route === 'emojis')).toHaveLength(EMOJI.length);
  expect(first.output() + second.output()).not.toMatch(
    new RegExp(`${discord.token}|${opening.token}`),
  );
  expect(discord.violations).toEqual([]);
});

test('play starts with Unicode pegs while the emoji are pending, and in one server', async () => {
  const { discord, player, start } = await setUp({ shards: 4 });
  discord.stall({ on: /^POST .*emojis/ });
  const bot = await start({ DISCORD_GUILD_ID: GUILD_ID });
  expect(textOf(await player.command('start').message())).toContain('🔴');
  expect(discord.commands()).toEqual([]);
  expect(bot.output()).toContain('"shards":4');
});

test('the bot connects though registering, uploading and listing its servers fail', async () => {
  const { discord, start } = await setUp();
  discord.fail({ on: /commands|emojis|guilds/, times: Number.POSITIVE_INFINITY });
  const bot = await start();
  await bot.says(/Could not register/);
  await bot.says(/Could not upload/);
  await bot.says(/Could not check which servers/);
  expect((await bot.stop()).code).toBe(0);
});

test('a signal lets a reply that is under way finish', async () => {
  const { discord, player, start, cwd } = await setUp();
  const bot = await start();
  const lift = discord.stall({ on: 'callback' });
  discord.fail({ on: 'callback', status: 429, retryAfter: 0.3 });
  const opening = player.command('start');
  await expect
    .poll(() => discord.requests.map(({ route }) => route), PATIENT)
    .toContain('callback');
  void bot.stop();
  await discord.until(() => discord.gateway.connections.length === 0);
  void bot.stop('SIGINT');
  lift();
  await opening.message();
  expect((await bot.ended).code).toBe(0);
  const files = readdirSync(join(cwd, 'data')).filter((name) => name !== 'backups');
  expect(files).toEqual(['mastermind.db', 'mastermind.db.lock']);
});

test('a start that is waiting for identifies stops cleanly, having spent none', async () => {
  const { discord, launch } = await setUp({ identifiesLeft: 99 });
  const bot = launch(['run']);
  await bot.says(/Only 99/);
  expect([(await bot.stop()).code, discord.gateway.identifies]).toEqual([0, 0]);
});

test('a fatal close ends the process with its cause', async () => {
  const { discord, start } = await setUp();
  const bot = await start();
  discord.gateway.close(4004);
  expectRefusal(await bot.ended, 'code 4004');
});

test('an outage in which Discord answers everything with 502 is waited out', async () => {
  const { discord, player, start } = await setUp();
  await start();
  await player.command('start').message();
  const port = Number(new URL(discord.url).port);
  await discord.close();
  let refused = 0;
  const broken = createServer((request, response) => {
    if (request.headers.upgrade) refused += 1;
    response.writeHead(502).end();
  }).listen(port, '127.0.0.1');
  await expect.poll(() => refused, PATIENT).toBeGreaterThan(2);
  broken.close().closeAllConnections();
  await once(broken, 'close');
  const mended = await startStandIn({ port, deadlineMs: 60_000 });
  onTestFinished(() => mended.close());
  await fetch(`${mended.apiUrl}/v10/applications/${mended.applicationId}/commands`, {
    method: 'PUT',
    headers: { authorization: `Bot ${mended.token}`, 'content-type': 'application/json' },
    body: JSON.stringify(discord.requests.find(({ method }) => method === 'PUT').body),
  });
  await mended.ready();
  expect(textOf(await win(mended.member()))).toContain('The code was');
});

test.each([
  [{ DISCORD_TOKEN: '' }, 'DISCORD_TOKEN is not set'],
  [{ DISCORD_TOKEN: 'wrong.token' }, 'Reset Token'],
  [{ DISCORD_API_URL: 'http://127.0.0.1:1/api' }, 'Cannot reach Discord'],
  [{ DISCORD_GUILD_ID: '200000000000000999' }, 'DISCORD_GUILD_ID'],
  [{ DATABASE_PATH: '.' }, 'DATABASE_PATH'],
  [{ HEALTH_PORT: 'yes' }, 'HEALTH_PORT'],
])('%j ends it with one line, before any identify', async (env, words) => {
  const { discord, launch } = await setUp();
  expectRefusal(await launch(['run'], env).ended, words);
  expect(discord.gateway.identifies).toBe(0);
});

test('health follows the gateway and the database, and the metrics count', async () => {
  const { discord, player, start, launch, cwd } = await setUp();
  const bot = await start({ HEALTH_PORT: '0' });
  const [url, port] = await bot.says(/http:\/\/127\.0\.0\.1:(\d+)(?=\/healthz)/);
  const health = async () => {
    const response = await fetch(`${url}/healthz`);
    return { status: response.status, ...(await response.json()) };
  };
  const well = { status: 200, gateway: true, database: true };
  expect(await health()).toEqual(well);
  await player.command('start').message();

  const other = new Database(join(cwd, 'data', 'mastermind.db')).exec('BEGIN IMMEDIATE');
  const refused = await player.command('guess', { code: 'red red blue green' }).message();
  expect(textOf(refused)).toMatch(/not saved/);
  await expect.poll(health, PATIENT).toEqual({ ...well, status: 503, database: false });
  other.close();
  await expect.poll(health, PATIENT).toEqual(well);
  await win(player);
  expect(bot.output()).toContain('SQLITE_BUSY');
  expect(bot.output()).not.toContain('red red');

  const metrics = await (await fetch(`${url}/metrics`)).text();
  expect(metrics).toMatch(/^mastermind_interactions_total\{kind="command"\} [1-9]/m);
  expect(metrics).toMatch(/^mastermind_reply_seconds_count [1-9]/m);
  expect(metrics).toContain('mastermind_errors_total{step="storage"} 1');
  expect(metrics).toContain('mastermind_solver_queue 0');
  expect(metrics).toContain('nodejs_eventloop_lag_p99_seconds');
  expect((await fetch(url)).status).toBe(404);
  expectRefusal(await launch(['run'], { HEALTH_PORT: port }).ended, 'HEALTH_PORT');

  await discord.close();
  await expect.poll(health, PATIENT).toEqual({ ...well, status: 503, gateway: false });
});
