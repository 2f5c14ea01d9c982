import Database from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { createStore } from '../../src/store/store.js';
import { openTable } from '../support/table.js';

const [NORMAL, FULL] = [1, 2];

test('a move waits for the disk, and a draft does not', async () => {
  const table = openTable();
  const { db } = table;
  const player = table.player();
  const keypad = await player.click(await player.command('start'), 'Guess');
  const levels = [];
  db.function('noteLevel', (table, level) => void levels.push([table, level]));
  for (const name of ['drafts', 'moves']) {
    db.exec(`PRAGMA trusted_schema = ON; CREATE TEMP TRIGGER note_${name} AFTER INSERT ON ${name}
      BEGIN SELECT noteLevel('${name}', synchronous) FROM pragma_synchronous; END`);
  }
  db.pragma('synchronous = FULL');
  await player.click(keypad, 'R');
  await player.guess('1122');
  expect(levels).toEqual([
    ['drafts', NORMAL],
    ['moves', FULL],
  ]);
});

test('work that throws stores nothing, and later commits wait for the disk again', () => {
  const { db, store } = openTable();
  db.pragma('synchronous = FULL');
  const failing = () => {
    store.sql(`INSERT INTO players (id) VALUES ('1')`).run();
    throw new Error('Failed');
  };
  expect(() => store.transact(failing, { outlasts: 'kill' })).toThrow('Failed');
  expect(db.prepare('SELECT * FROM players').all()).toEqual([]);
  expect(db.pragma('synchronous', { simple: true })).toBe(FULL);
});

test('a long lock is waited for once, and a later one is waited for again', () => {
  const { db, path } = openTable();
  const other = new Database(path);
  let now = 0;
  const store = createStore(db, () => now);
  const begin = store.sql('BEGIN IMMEDIATE');
  const run = begin.run.bind(begin);
  const waits = [];
  vi.spyOn(begin, 'run').mockImplementation(() => {
    waits.push(db.pragma('busy_timeout', { simple: true }));
    return run();
  });
  const move = (after) => {
    now += after;
    return store.transact(() => 'saved');
  };

  other.exec('BEGIN IMMEDIATE');
  for (let moves = 0; moves < 100; moves++) expect(() => move(100)).toThrow('locked');
  expect(waits.splice(0)).toEqual([200, ...Array(99).fill(0)]);
  other.exec('ROLLBACK');
  expect([move(100), move(100), waits.splice(0)]).toEqual(['saved', 'saved', [0, 200]]);

  other.exec('BEGIN IMMEDIATE');
  expect(() => move(100)).toThrow('locked');
  other.close();
  expect([move(2000), waits]).toEqual(['saved', [200, 200]]);
});
