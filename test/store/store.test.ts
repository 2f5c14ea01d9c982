import { expect, test } from 'vitest';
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
