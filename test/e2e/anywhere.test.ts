import { join } from 'node:path';
import Database from 'better-sqlite3';
import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import {
  GROUP,
  MEMBER_PERMISSIONS,
  PLAYER_1,
  PLAYER_2,
  PLAYER_6,
  type StandIn,
  startStandIn,
} from '../../src/playground/discord/stand-in.js';
import {
  type BotProcess,
  cleanUp,
  launch,
  scratchFolder,
  settingsFor,
  startBot,
} from '../support/process.js';
import { labelsOf, tap, textOf, typeIn } from './modes-rig.js';

const HIDDEN = /to you alone.*\/solo/;
let discord: StandIn;
let bot: BotProcess;
let cwd: string;
let servers = 0;

beforeAll(async () => {
  discord = await startStandIn({ deadlineMs: 60_000, userInstalls: true });
  cwd = scratchFolder();
  bot = await startBot(discord, { cwd });
});
afterEach(() => expect(discord.violations).toEqual([]));
afterAll(async () => {
  await cleanUp();
  await discord.close();
});

function newestCode(table: 'games' | 'races'): string {
  const db = new Database(join(cwd, 'data', 'mastermind.db'), { readonly: true });
  const code = db.prepare(`SELECT code FROM ${table} ORDER BY id DESC`).pluck().get();
  db.close();
  return code;
}

function serverWithoutBot(more = {}) {
  servers++;
  return {
    id: `32000000000000000${servers}`,
    guildId: `22000000000000000${servers}`,
    lacksBot: true,
    ...more,
  };
}

const without = (permission) => ({ ...PLAYER_2, permissions: MEMBER_PERMISSIONS & ~permission });
const publicTexts = (member) =>
  member
    .messages()
    .filter(({ privateTo }) => !privateTo)
    .map(textOf);
const seeing = (member, pattern) =>
  discord.until(
    () => member.messages().findLast((message) => pattern.test(textOf(message))),
    String(pattern),
  );

test('every command but /server is offered anywhere, and the log and doctor give the link', async () => {
  const all = discord.commands().map(({ name }) => name);
  for (const place of [GROUP, { id: '500000000000000009', people: 'two' }, serverWithoutBot()]) {
    const offered = discord
      .member(PLAYER_1, place)
      .commands()
      .map(({ name }) => name);
    expect(all.filter((name) => !offered.includes(name))).toEqual(['server']);
    expect(discord.member(PLAYER_6, place).commands()).toEqual([]);
  }
  const link = `client_id=${discord.applicationId}&scope=applications.commands&integration_type=1`;
  expect(bot.output()).toContain('scope=bot');
  expect(bot.output()).toContain(link);
  expect((await launch(['doctor'], { cwd, env: settingsFor(discord) }).ended).stdout).toContain(
    link,
  );
});

test.each([
  ['a group DM', () => GROUP],
  ['a server without the bot', serverWithoutBot],
])('in %s, a friend without the bot plays and races by its buttons', async (_, where) => {
  const place = where();
  const [host, friend] = [PLAYER_1, PLAYER_6].map((user) => discord.member(user, place));
  const board = await host.command('start').message();
  await typeIn(friend, board, newestCode('games'));
  expect((await seeing(host, /The code was/)).privateTo).toBeNull();
  expect(textOf(await host.command('leaderboard').message())).toMatch(/Player 6.*200 points/);

  const card = await host.command('race', { minutes: 2 }).message();
  const keypads = [await tap(host, card, ['Play']), await tap(friend, card, ['Play'])];
  await tap(host, keypads[0], ['More', 'Give up', 'Give up']);
  const won = await typeIn(friend, keypads[1], newestCode('races'));
  expect(textOf(won)).toContain('4 black, 0 white');
  await seeing(host, /Race.*Player 6/s);
  expect(discord.requests.filter(({ path }) => path.includes('/channels/'))).toEqual([]);
});

test.each([
  ['may not use external apps', Can.UseExternalApps, {}],
  ['may not send messages', Can.SendMessages, {}],
  ['may not send in a thread', Can.SendMessagesInThreads, { parentId: '320000000000000099' }],
])('a member who %s is offered /solo, and the channel stays free', async (_, permission, more) => {
  const place = serverWithoutBot(more);
  const hidden = discord.member(without(permission), place);
  const refusal = await hidden.command('start').message();
  expect(textOf(refusal)).toMatch(HIDDEN);
  expect(labelsOf(await tap(hidden, refusal, ['Play solo']))).toContain('Submit');
  expect((await discord.member(PLAYER_1, place).command('start').message()).privateTo).toBeNull();
});

test('those permissions hide nothing in a server that has the bot', async () => {
  const member = discord.member(without(Can.UseExternalApps));
  expect((await member.command('start').message()).privateTo).toBeNull();
});

test.each(['start', 'race'])('a /%s that is hidden without warning is taken back', async (name) => {
  const place = serverWithoutBot();
  const hidden = discord.member(PLAYER_2, { ...place, hidesReplies: true });
  expect(textOf(await hidden.command(name).edit())).toMatch(HIDDEN);
  expect(textOf(await hidden.command('stats').message())).toContain('no finished games');
  expect((await discord.member(PLAYER_1, place).command('start').message()).privateTo).toBeNull();
});

test("a guess whose reply is hidden moves the channel's board, to its ending", async () => {
  const place = serverWithoutBot();
  const host = discord.member(PLAYER_1, place);
  const hidden = discord.member(without(Can.UseExternalApps), place);
  await host.command('start').message();
  const code = newestCode('games');
  hidden.command('guess', { code: code === '1111' ? '2222' : '1111' });
  await seeing(host, /guess 2 of 10/);
  hidden.command('guess', { code });
  await seeing(host, /The code was/);
  expect(publicTexts(host)).toHaveLength(1);
});
