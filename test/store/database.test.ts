import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { afterEach, describe, expect, test } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { backUpDatabase, inspectDatabase } from '../../src/store/database-care.js';
import { DatabaseOperatorError, isStorageFault } from '../../src/store/database-faults.js';

import { createStore } from '../../src/store/store.js';
import { cleanUp, scratchFolder } from '../support/process.js';

afterEach(cleanUp);

const FIRST = ['CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT)'];
const SECOND = [...FIRST, 'ALTER TABLE notes ADD COLUMN seen INTEGER'];

const newPath = () => join(scratchFolder(), 'game.db');
const write = (db, text) => db.prepare('INSERT INTO notes (text) VALUES (?)').run(text);

function made(migrations, text = 'kept') {
  const path = newPath();
  const db = openDatabase(path, migrations);
  write(db, text);
  db.close();
  return path;
}

function contentsOf(path) {
  const db = new Database(path);
  const version = db.pragma('user_version', { simple: true });
  const notes = db.prepare('SELECT * FROM notes').all();
  db.close();
  return { version, notes };
}

function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}

test('a new database makes its folder, is durable, and needs no backup', () => {
  const path = join(scratchFolder(), 'a b', 'é', 'game.db');
  const db = openDatabase(path, SECOND);
  const pragmas = ['journal_mode', 'synchronous', 'foreign_keys', 'user_version'];
  expect(pragmas.map((name) => db.pragma(name, { simple: true }))).toEqual(['wal', 2, 1, 2]);
  db.close();
  expect(readdirSync(dirname(path))).toEqual(['game.db']);
});

test('a migration keeps the data, and leaves a backup that the version before opens', () => {
  const path = made(FIRST);
  openDatabase(path, SECOND).close();
  expect(contentsOf(path)).toEqual({ version: 2, notes: [{ id: 1, text: 'kept', seen: null }] });
  openDatabase(`${path}.schema-1.backup`, FIRST).close();
  expect(contentsOf(`${path}.schema-1.backup`)).toEqual({
    version: 1,
    notes: [{ id: 1, text: 'kept' }],
  });
});

test.each([
  'DROP TABLE missing',
  'CREATE TABLE tags (note INTEGER REFERENCES notes); INSERT INTO tags VALUES (7)',
])('a migration that fails undoes those before it: %s', (sql) => {
  const path = made(FIRST);
  expect(() => openDatabase(path, [...SECOND, sql])).toThrow('Could not migrate');
  expect(contentsOf(path)).toEqual({ version: 1, notes: [{ id: 1, text: 'kept' }] });
});

test('nothing is migrated where the backup cannot be written', () => {
  const path = made(FIRST);
  mkdirSync(`${path}.schema-1.backup`);
  expect(() => openDatabase(path, SECOND)).toThrow(DatabaseOperatorError);
  expect(contentsOf(path).version).toBe(1);
});

test('copies that start at the same moment migrate once', async () => {
  const paths = Array.from({ length: 12 }, (_, index) => (index % 2 ? made(FIRST) : newPath()));
  const module = new URL('../../dist/src/store/database.js', import.meta.url).href;
  const migrations = [...SECOND, "INSERT INTO notes (text) VALUES ('once')"];
  const workerData = { module, paths, migrations, gate: new Int32Array(new SharedArrayBuffer(4)) };
  const copy = `
    const { module, paths, migrations, gate } = require('node:worker_threads').workerData;
    import(module).then(({ openDatabase }) => paths.forEach((path, round) => {
      Atomics.add(gate, 0, 1);
      Atomics.notify(gate, 0);
      for (let seen; (seen = Atomics.load(gate, 0)) < 3 * (round + 1); ) Atomics.wait(gate, 0, seen);
      openDatabase(path, migrations).close();
    }));`;
  await Promise.all(
    [1, 2, 3].map(() => once(new Worker(copy, { eval: true, workerData }), 'exit')),
  );
  for (const path of paths) {
    expect(contentsOf(path).notes.filter(({ text }) => text === 'once')).toHaveLength(1);
  }
});

describe('is refused in one line, and left untouched', () => {
  const holding = (contents) => () => {
    const path = newPath();
    writeFileSync(path, contents);
    return path;
  };
  const foreign = () => {
    const path = newPath();
    new Database(path).exec('CREATE TABLE recipes (name)').close();
    return path;
  };
  const cutShort = () => {
    const path = made(FIRST, 'long'.repeat(10_000));
    truncateSync(path, 8192);
    return path;
  };

  test.each([
    ['a newer database', () => made(SECOND), 'newer version'],
    ["another program's database", foreign, 'another program'],
    ['a text file', holding('Some notes.\n'.repeat(500)), 'Restore a backup'],
    ['a file of one byte', holding('x'), 'Restore a backup'],
    ['a database cut short', cutShort, 'Restore a backup'],
  ])('%s', (_, make, words) => {
    const path = make();
    const before = readFileSync(path);
    const error = errorOf(() => openDatabase(path, FIRST));
    expect(error).toBeInstanceOf(DatabaseOperatorError);
    expect(error.message).toMatch(new RegExp(`^.*${words}.*$`));
    expect(readFileSync(path).equals(before)).toBe(true);
    expect(readdirSync(dirname(path))).toEqual(['game.db']);
  });
});

test('a folder, or a path through a file, is refused by the bot and by an inspection', () => {
  for (const path of [scratchFolder(), join(made(FIRST), 'game.db')]) {
    expect(() => openDatabase(path)).toThrow('DATABASE_PATH');
    expect(() => inspectDatabase(path)).toThrow('DATABASE_PATH');
  }
});

// Root may write any file.
test.skipIf(process.getuid?.() === 0)('a read-only file is refused, and opens once mended', () => {
  const path = made(FIRST);
  chmodSync(path, 0o444);
  expect(() => openDatabase(path, FIRST)).toThrow(`Cannot write ${path}`);
  chmodSync(path, 0o644);
  const db = openDatabase(path, FIRST);
  expect(write(db, 'move').changes).toBe(1);
  db.close();
});

describe('a storage fault is known for one, and writing resumes when it clears', () => {
  test.each([
    ['full', 'max_page_count = 2', 'max_page_count = 1000'],
    ['read-only', 'query_only = ON', 'query_only = OFF'],
  ])('%s', (_, fault, mend) => {
    const db = openDatabase(newPath(), FIRST);
    db.pragma(fault);
    expect(isStorageFault(errorOf(() => write(db, 'x'.repeat(50_000))))).toBe(true);
    db.pragma(mend);
    expect(write(db, 'x'.repeat(50_000)).changes).toBe(1);
    db.close();
  });

  test('locked, which does not stop a start', () => {
    const path = made(FIRST);
    const other = new Database(path).exec('BEGIN IMMEDIATE');
    const db = openDatabase(path, FIRST);
    expect(isStorageFault(errorOf(() => write(db, 'move')))).toBe(true);
    other.close();
    expect(write(db, 'move').changes).toBe(1);
    db.close();
  });

  test('and a mistake in the program is none', () => {
    const db = openDatabase(made(FIRST), FIRST);
    expect(isStorageFault(errorOf(() => db.exec('INSERT INTO notes (id) VALUES (1)')))).toBe(false);
    expect(isStorageFault(new TypeError('SQLITE_FULL'))).toBe(false);
    db.close();
  });
});

test('a deleted row leaves no trace in the files once the log is emptied', () => {
  const path = newPath();
  const db = openDatabase(path, FIRST);
  const traced = () =>
    [path, `${path}-wal`].some((file) => readFileSync(file).includes('Player 1'));
  write(db, 'Player 1');
  write(db, 'Player 2');
  expect(traced()).toBe(true);
  db.exec('DELETE FROM notes WHERE id = 1');
  createStore(db).flushLog();
  expect(traced()).toBe(false);
  db.close();
});

describe('a backup', () => {
  test('holds what is committed, and nothing of a transaction that is still open', () => {
    const [path, target] = [newPath(), newPath()];
    const db = openDatabase(path, FIRST);
    write(db, 'committed');
    write(db.exec('BEGIN IMMEDIATE'), 'open');
    backUpDatabase(path, target);
    db.close();
    expect(readdirSync(dirname(target))).toEqual(['game.db']);
    expect(contentsOf(target).notes).toEqual([{ id: 1, text: 'committed' }]);
  });

  test('replaces no file, and makes no database', () => {
    const path = made(FIRST);
    for (const target of [path, `${path}-wal`, made(FIRST)]) {
      expect(() => backUpDatabase(path, target)).toThrow('Name a new file');
    }
    expect(() => backUpDatabase(newPath(), newPath())).toThrow('There is no database');
  });

  test('of a damaged database is refused, as an inspection is', () => {
    const [path, target] = [made(FIRST), newPath()];
    writeFileSync(path, readFileSync(path).fill(0xff, 4096));
    expect(() => inspectDatabase(path)).toThrow('corrupt');
    expect(() => backUpDatabase(path, target)).toThrow('corrupt');
    expect(existsSync(target)).toBe(false);
  });
});
