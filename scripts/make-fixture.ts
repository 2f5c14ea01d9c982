// Plays a few games, and dumps them as the fixture of one schema version.

import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { assemble } from '../src/app/assemble.js';
import type { Input, Options, Person } from '../src/bot/incoming.js';
import { runNights } from '../src/play/night/run.js';
import { createSolver } from '../src/solver/solver.js';
import { insertChampionRole, insertHolder, updateChampionRole } from '../src/store/champions.js';
import { makeStreakFinal } from '../src/store/daily-results.js';
import { APPLICATION_ID } from '../src/store/database-identity.js';
import { beginErasure } from '../src/store/erasure.js';
import { ensureId } from '../src/store/identity.js';
import { saveMessage } from '../src/store/live-messages.js';
import { MIGRATIONS } from '../src/store/migrations.js';
import { insertServerDay } from '../src/store/server-days.js';
import { createStore } from '../src/store/store.js';
import { Dice } from '../test/simulation/dice.js';

const version = Number(process.argv[2] ?? MIGRATIONS.length);
const target = `test/fixtures/schema-${version}.sql`;
if (!MIGRATIONS[version - 1] || existsSync(target)) {
  console.error(`Give a schema version up to ${MIGRATIONS.length} that has no fixture yet.`);
  process.exit(2);
}

const db = new Database(':memory:').exec(MIGRATIONS.join(''));
const dice = new Dice(version);
const solver = createSolver({ strategiesDir: 'data/strategies', warn: console.warn });
let sent = 0;
const dispatch = assemble({
  store: createStore(db),
  solver,
  clock: () => Date.parse('2026-03-04T10:00:00Z') + sent * 10_000,
  random: (bound) => dice.below(bound),
  emoji: () => new Map(),
  report(error) {
    throw error;
  },
});

const idOf = (kind: number, number: number): string => kind + String(number).padStart(17, '0');
const newest = (column: string): string =>
  String(db.prepare(`SELECT ${column} FROM games ORDER BY id DESC`).pluck().get());

/** Channel 0 is the player's DM, and player 9 is the moderator. */
function member(player: number, channel: number) {
  const user = { id: idOf(1, player), name: player === 9 ? 'Moderator' : `Player ${player}` };
  async function send(input: Input): Promise<void> {
    const reply = dispatch({
      id: idOf(14, ++sent),
      sentAt: sent * 10_000,
      webhook: { applicationId: idOf(5, 1), token: `token-${sent}` },
      user,
      serverId: channel ? idOf(2, 1) : null,
      channelId: channel ? idOf(3, channel) : idOf(4, player),
      locale: 'en-US',
      serverLocale: null,
      mayManageMessages: player === 9,
      mayManageServer: player === 9,
      input,
    });
    if (reply?.kind === 'deferral') await reply.pending;
  }
  const command = (name: string, options: Options = {}) => send({ kind: 'command', name, options });
  return {
    user,
    command,
    guess: (code: string) => command('guess', { code }),
    act: (id: string, values: string[] = [], people: Person[] = []) =>
      send({ kind: 'action', customId: `1:${id}`, source: 'private', values, people }),
  };
}

const [one, two, moderator] = [member(1, 1), member(2, 1), member(9, 1)];

async function playInChannels(): Promise<void> {
  for (const level of ['easy', 'normal', 'hard']) {
    await one.command('start', { level });
    await one.guess('1234');
    await two.guess('3456');
    await one.guess(newest('code'));
  }
  await two.command('start', { pegs: 3, guesses: 1, players: 'me' });
  await two.guess('111');
  await two.command('start', { level: 'expert' });
  await two.command('giveup');
  await member(1, 0).command('start');
  await member(1, 0).guess(newest('code'));
  await one.command('start');
  await one.guess('1122');
}

async function playEveryMode(): Promise<void> {
  await two.act(`hint:${newest('id')}:3`);
  await two.act(`hint:${newest('id')}:1`);
  await two.act(`hint-step:${newest('id')}:1:0`);
  await one.act(`peg:${newest('id')}:0:3`);
  await member(1, 2).command('start', { codemaker: 'devious' });
  await member(1, 2).guess('1122');
  await member(1, 3).act(`secret:normal:${two.user.id}`, ['6543']);
  await member(2, 3).act('accept:1');
  await member(2, 3).guess('6543');
  await member(2, 3).act(`secret:hard:${one.user.id}`, ['8877']);
  await one.command('daily');
  await one.command('daily', { code: newest('code') });
  await two.command('daily', { code: '1122' });
  await two.command('solve');
  await two.act(`solve-keys:${newest('id')}:0:black:4`);
  // Beside their open game with as many pegs, it would count as a hint there.
  await one.command('solve', { level: 'expert' });
  for (const key of ['black', 'white']) await one.act(`solve-keys:${newest('id')}:0:${key}:1`);
  await member(3, 1).act('settings-pick:1::theme', ['symbols']);
  await member(3, 1).act('settings-pick:1::size', ['large']);
  await member(3, 1).act('settings-apply:1');
  await one.act('settings-pick:1::theme', ['text']);
  await moderator.command('server', { timezone: 'Europe/Lisbon' });
  await moderator.act('server-rank:1:0:member-off', [], [member(3, 1).user]);
  await moderator.act('server-end-season:1:1');
  await moderator.command('server', { daily: { id: idOf(3, 1), granted: null }, hour: 7 });
  await moderator.command('server', { night: 'friday', 'night-hour': 19 });
  await member(1, 4).command('start');
  await member(1, 4).guess(newest('code'));
}

async function playSoloAndRace(): Promise<void> {
  await one.command('solo', { code: '1122' });
  await member(1, 5).command('start', { players: 'turns' });
  const racers = [member(1, 6), member(2, 6)];
  await member(1, 6).command('race', { minutes: 1 });
  for (const racer of racers) {
    await racer.act('race-join:1');
    await racer.guess(newest('code'));
  }
  await member(1, 6).command('board');
  await member(1, 6).act('race-next:1');
  await member(2, 6).act('race-join:2');
  await member(2, 6).guess('1122');
}

async function playRiddles(): Promise<void> {
  await one.command('riddle', { grade: 'tricky' });
  await one.command('riddle', { code: newest('code') });
  await two.command('riddle');
}

/** A racer who solves the daily puzzle and then deletes their data, and a streak that was posted. */
async function leaveTraces(): Promise<void> {
  const former = member(4, 7);
  await former.command('daily');
  await former.command('daily', { code: newest('code') });
  await former.command('race');
  await former.act('race-join:3');
  await former.guess('1122');
  await former.act('erase');
  makeStreakFinal(createStore(db), idOf(2, 1), '2026-03-04');
}

/** A tournament between its first two rounds. */
async function playTournament(): Promise<void> {
  await member(1, 8).command('race', { minutes: 1, rounds: 3 });
  const raceId = db.prepare('SELECT max(id) FROM races').pluck().get();
  for (const racer of [member(1, 8), member(2, 8)]) {
    await racer.act(`race-join:${raceId}`);
    await racer.guess(newest('code'));
  }
  for (let look = 0; look < 2; look++) await member(1, 8).command('board');
}

/** The night that the moderator set. The bot is an hour late for it, so its channel stays free. */
function missNight(): void {
  const clock = (): number => Date.parse('2026-03-06T20:00:00Z');
  runNights({ store: createStore(db), solver, clock, random: (bound) => dice.below(bound) });
}

/** The board of the first channel's open game, as if Discord had taken it. */
function keepBoard(): void {
  const open = db.prepare<[string], number>(
    'SELECT id FROM games WHERE channel_id = ? AND ending IS NULL',
  );
  saveMessage(createStore(db), {
    id: idOf(7, 1),
    subject: { kind: 'game', id: open.pluck().get(idOf(3, 1)) ?? 0 },
    serverId: idOf(2, 1),
    channelId: idOf(3, 1),
    playerId: null,
    isPrivate: false,
    layout: JSON.stringify({ language: 'en', row: 1 }),
    revision: '1',
    token: null,
    byChannel: true,
  });
}

/** A morning post that is kept up to date, and a Champion role that has been given. */
function keepMorning(): void {
  const [store, serverId] = [createStore(db), idOf(2, 1)];
  insertServerDay(store, serverId, '2026-03-04', Date.parse('2026-03-05T01:00:00Z'));
  insertChampionRole(store, serverId);
  updateChampionRole(store, serverId, {
    state: 'on',
    roleId: idOf(5, 9),
    period: 'm2026-02',
    dueAt: 0,
  });
  insertHolder(store, serverId, one.user.id);
}

function dump(): string {
  const migrations = MIGRATIONS.slice(0, version).join('');
  const schema = new Database(':memory:').exec(migrations);
  const all = (from: Database.Database, query: string) =>
    from.prepare<[], string>(query).pluck().all();
  // A table comes after those that it refers to.
  const tables = all(
    schema,
    `SELECT name FROM sqlite_schema WHERE type = 'table'
    ORDER BY (SELECT count(*) FROM pragma_foreign_key_list(name)), rowid`,
  );
  const inserts = tables.flatMap((table) => {
    const columns = all(schema, `SELECT name FROM pragma_table_info('${table}')`);
    const values = columns.map((column) => `quote(${column})`).join(` || ', ' || `);
    const rows = all(db, `SELECT '  (' || ${values} || ')' FROM ${table}`);
    if (rows.length === 0 || table === 'sqlite_sequence') return [];
    return `INSERT INTO ${table} (${columns.join(', ')}) VALUES\n${rows.join(',\n')};\n`;
  });
  return [
    `-- Made by "npx tsx scripts/make-fixture.ts ${version}". It stands for databases in use: never edit it.`,
    `-- SHA-256 of its migrations: ${createHash('sha256').update(migrations).digest('hex')}`,
    `PRAGMA application_id = ${APPLICATION_ID};\nPRAGMA user_version = ${version};`,
    migrations,
    ...inserts,
  ].join('\n');
}

await playInChannels();
if (version >= 2) await playEveryMode();
if (version >= 8) await playSoloAndRace();
if (version >= 11) await playRiddles();
if (version >= 12) missNight();
keepBoard();
if (version >= 13) await leaveTraces();
if (version >= 14) ensureId(createStore(db), '0123456789ab');
if (version >= 18) await playTournament();
if (version >= 19) keepMorning();
// A deletion that a kill has cut short.
beginErasure(createStore(db), idOf(1, 8), Date.parse('2026-03-04T11:00:00Z'));
writeFileSync(target, dump());
await solver.close();
console.log(`Wrote ${target}.`);
