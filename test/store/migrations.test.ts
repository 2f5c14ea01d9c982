import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, describe, expect, test } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { MIGRATIONS } from '../../src/store/migrations.js';
import { cleanUp, scratchFolder } from '../support/process.js';
import { openTable } from '../support/table.js';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const VERSIONS = MIGRATIONS.map((_, index) => index + 1);

afterEach(cleanUp);

const dumpOf = (version) => readFileSync(new URL(`schema-${version}.sql`, FIXTURES), 'utf8');
const column = (db, query) => db.prepare(query).pluck().all();
const schemaOf = (db) => column(db, 'SELECT sql FROM sqlite_schema ORDER BY name');

/** Each fixture is loaded once. The tests only read these, and change copies of them. */
const LOADED = VERSIONS.map((version) => new Database(':memory:').exec(dumpOf(version)));
const NEW_SCHEMA = schemaOf(new Database(':memory:').exec(MIGRATIONS.join('')));

function restore(version) {
  const path = join(scratchFolder(), 'old.db');
  writeFileSync(path, LOADED[version - 1].serialize());
  return path;
}

/** What later migrations have moved elsewhere. Each has a test of its own. */
const MOVED = [
  'race_cards',
  'morning_posts.sending_since',
  'morning_posts.attempts',
  'standings.by_solved',
  'races.takes_entries',
  'announcements.race_id',
  'announcements.day',
];

/** What a database holds in the tables and columns that this version had. */
function contentsAsOf(version, db) {
  const old = LOADED[version - 1];
  const tables = column(old, `SELECT name FROM sqlite_schema WHERE type = 'table'`);
  return Object.fromEntries(
    tables
      .filter((table) => !MOVED.includes(table))
      .map((table) => {
        const names = column(old, `SELECT name FROM pragma_table_info('${table}')`)
          .filter((name) => !MOVED.includes(`${table}.${name}`))
          .join();
        const only = table === 'sqlite_sequence' ? `WHERE name IN ('${tables.join(`', '`)}')` : '';
        return [
          table,
          (db ?? old).prepare(`SELECT ${names} FROM ${table} ${only} ORDER BY ${names}`).all(),
        ];
      }),
  );
}

/** Before schema 3, a game that belongs to no server had the server of DMs. */
function withoutServers(contents) {
  const gameIds = new Set(
    contents.games.filter((game) => !game.channel_id && game.mode !== 'solo').map(({ id }) => id),
  );
  const free = (rows, id) =>
    rows.map((row) => (gameIds.has(row[id]) ? { ...row, server_id: null } : row));
  return {
    ...contents,
    games: free(contents.games, 'id'),
    results: free(contents.results, 'game_id'),
  };
}

test('each schema version has a fixture, which "npx tsx scripts/make-fixture.ts" makes', () => {
  const kept = readdirSync(FIXTURES).filter((name) => name.startsWith('schema-'));
  expect(kept.sort()).toEqual(VERSIONS.map((version) => `schema-${version}.sql`).sort());
});

describe.each(VERSIONS)('schema %i', (version) => {
  test('is made by the very migrations that were released', () => {
    const text = MIGRATIONS.slice(0, version).join('');
    const released = /SHA-256 of its migrations: (\w+)/.exec(dumpOf(version))[1];
    expect(createHash('sha256').update(text).digest('hex')).toBe(released);
  });

  test('has rows in every table of its fixture', () => {
    const empty = Object.entries(contentsAsOf(version)).filter(([, rows]) => rows.length === 0);
    expect(empty).toEqual([]);
  });

  test('migrates whole, to the schema of a new database', () => {
    const db = openDatabase(restore(version));
    expect(db.pragma('user_version', { simple: true })).toBe(MIGRATIONS.length);
    expect(schemaOf(db)).toEqual(NEW_SCHEMA);
    const stored = contentsAsOf(version);
    expect(contentsAsOf(version, db)).toEqual(version < 3 ? withoutServers(stored) : stored);
    expect(column(db, 'PRAGMA integrity_check')).toEqual(['ok']);
    expect(db.pragma('foreign_key_check')).toEqual([]);
    db.close();
  });

  test('is backed up before a migration touches it', () => {
    const path = restore(version);
    openDatabase(path, [...MIGRATIONS, 'DELETE FROM standings']).close();
    const backup = new Database(`${path}.schema-${version}.backup`, { readonly: true });
    expect(backup.pragma('user_version', { simple: true })).toBe(version);
    expect(contentsAsOf(version, backup)).toEqual(contentsAsOf(version));
    backup.close();
  });

  test('plays on: its open game is won, and adds to the points that were there', async () => {
    const table = openTable({ path: restore(version) });
    const player = table.player();
    const { games, results } = contentsAsOf(version);
    const own = results.filter((row) => row.player_id === player.user.id);
    const pointsOf = (rows) => rows.map(({ points }) => points);
    // All were won on one day, so its five best count, and the daily puzzle on top.
    const total = (...more) =>
      [...pointsOf(own.filter((row) => row.server_id === player.serverId)), ...more]
        .sort((a, b) => b - a)
        .slice(0, 5)
        .concat(pointsOf(own.filter((row) => row.category === 'daily')))
        .reduce((sum, points) => sum + points);
    const earlier = total();
    const week = async () =>
      (await player.command('leaderboard', { period: 'week' })).text.replaceAll(',', '');
    expect(earlier).toBeGreaterThan(0);
    expect(await week()).toMatch(new RegExp(`Player 1\\D+${earlier}\\b`));

    const open = games.find((game) => game.channel_id === player.channelId && !game.ending);
    expect((await player.guess('1122')).text).toMatch(/row 1/i);
    expect((await player.guess(open.code)).text).toContain('earns 180 points');
    expect(await week()).toMatch(new RegExp(`Player 1\\D+${total(180)}\\b`));
    expect((await player.command('start')).text).toContain('started a game');
  });
});

test.each(VERSIONS.slice(1))('every mode of schema %i carries on where it was', async (version) => {
  const table = openTable({ path: restore(version) });
  const [one, two] = [table.player(1), table.player(2)];
  const inChannel = (number) => table.player(1, { channelId: `30000000000000000${number}` });
  const [puzzle] = column(table.db, 'SELECT code FROM puzzles');

  expect((await one.click(await one.command('board'), 'Guess')).text).toContain('G___');
  const more = await two.click(await two.command('board'), 'More');
  expect((await two.click(more, 'Hint')).text).toContain('still possible');
  expect((await inChannel(2).guess('3344')).text).toContain('guess 3 of 10');
  await inChannel(3).act({ private: false }, '1:accept:2');
  expect((await inChannel(3).guess('8877')).text).toContain('4 black, 0 white');
  expect((await one.command('daily')).text).toContain('The code was');
  expect((await two.command('daily', { code: puzzle })).text).toContain('4 black, 0 white');
  const opened = await one.command('solve');
  // Until schema 21, it is on a board with as many pegs as the player's open games.
  const solve = version < 21 ? await one.click(opened, 'Take the hint') : opened;
  expect(solve.text).toContain('My guess 2');
  expect((await table.moderator().command('server')).text).toContain('Europe/Lisbon');
  expect((await table.player(3).command('board')).message.files).toHaveLength(1);
});

test("a deleted game's id is not given again after a migration", () => {
  const path = restore(2);
  const old = new Database(path);
  const [last] = column(old, 'SELECT max(id) FROM games');
  old.exec(`DELETE FROM games WHERE id = ${last}`).close();
  const db = openDatabase(path);
  expect(column(db, `SELECT seq FROM sqlite_sequence WHERE name = 'games'`)).toEqual([last]);
  db.close();
});

test('the starter of a challenge stored by schema 2 is its codemaker, and nobody else is one', () => {
  const db = openDatabase(restore(2));
  const makers =
    'SELECT DISTINCT mode, maker_id = starter_id same FROM games WHERE maker_id NOT NULL';
  expect(db.prepare(makers).all()).toEqual([{ mode: 'challenge', same: 1 }]);
  db.close();
});

test('a lapsed daily puzzle of schema 3 is closed as a loss, unless it is untouched', () => {
  const lossesAfter = (change) => {
    const path = restore(3);
    const later =
      'UPDATE games SET started_at = started_at + 3 * 86400000 WHERE channel_id NOT NULL';
    new Database(path).exec(`${later}; ${change}`).close();
    const db = openDatabase(path);
    const losses = column(
      db,
      `SELECT r.guesses FROM games JOIN results r ON game_id = id
        WHERE mode = 'daily' AND ending = 'lost' AND outcome = 'lost'`,
    );
    db.close();
    return losses;
  };
  expect(lossesAfter('')).toEqual([1]);
  expect(lossesAfter('DELETE FROM moves')).toEqual([]);
});

test("schema 11's cards are still edited, and its ending and morning post in doubt still sent", () => {
  const path = restore(11);
  const old = new Database(path);
  old.exec("UPDATE morning_posts SET sending_since = 5, last_day = '2026-03-04', last_day_end = 9");
  const cards = old.prepare('SELECT race_id id, token, language FROM race_cards').all();
  old.close();
  const db = openDatabase(path);
  const kept = `SELECT subject_id id, token, layout ->> 'language' language FROM live_messages
    WHERE subject_kind = 'race'`;
  expect(cards).toHaveLength(2);
  expect(db.prepare(kept).all()).toEqual(cards);
  expect(column(db, "SELECT kind || ' ' || key FROM announcements ORDER BY id")).toEqual([
    'ending 1',
    'morning 2026-03-04',
  ]);
  db.close();
});

test("schema 12's ended seasons keep their order, and its points their rule of ten a day", async () => {
  const path = restore(12);
  const old = new Database(path);
  // Under release 1.0, two poor puzzles ranked above one good one.
  old.exec(`DELETE FROM standings WHERE period = 's1' AND ranking = 'daily';
    INSERT INTO standings (server_id, period, ranking, player_id, points, wins, guesses, by_solved)
      SELECT server_id, 's1', 'daily', player_id, 0, column2, column3, 1
      FROM names JOIN (VALUES ('Player 1', 1, 2), ('Player 2', 2, 19)) ON name = column1
      WHERE server_id != 'dm'`);
  const points = column(old, 'SELECT sum(points) FROM standings');
  old.close();
  const table = openTable({ path });
  const season = async () =>
    (await table.player(3).act({ private: false }, '1:season:daily', ['1'])).text;
  expect(await season()).toMatch(/Player 2\*\* · 2 solved, 19 guesses\n.*Player 1\*\* · 1 solved/);
  expect(column(table.db, 'SELECT sum(points) FROM standings')).toEqual(points);
  expect(column(table.db, 'SELECT DISTINCT cap FROM results')).toEqual([10]);
  await table.player(2).act({ private: true }, '1:erase');
  expect(await season()).toMatch(/Winner: \*Former player/);
});
