import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { keepBackups } from '../../src/ops/backups.js';
import {
  backupPath,
  listBackups,
  notedFault,
  noteFault,
  storageAt,
} from '../../src/store/backup-files.js';
import { inspectBackups } from '../../src/store/backup-inspection.js';
import { needsRenewing, renewBackups } from '../../src/store/backup-rotation.js';
import { backUpDatabase, isGoodBackup } from '../../src/store/database-care.js';
import { openStorage } from '../../src/store/database-start.js';
import { scratchFolder } from '../support/process.js';
import { DAY } from '../support/table.js';
import { damage, openBackedTable } from './backup-rig.js';

const START = Date.UTC(2030, 0, 1, 9, 30);
const daysKept = (storage) => listBackups(storage).map(({ madeAt }) => (madeAt - START) / DAY);

test('a copy is due after a day, and the last seven are kept', () => {
  const { storage, id, backUp } = openBackedTable();
  for (let day = 0; day < 9; day++) backUp(START + day * DAY);
  expect(daysKept(storage)).toEqual([8, 7, 6, 5, 4, 3, 2]);
  expect(needsRenewing(storage, id, START + 9 * DAY - 1000)).toBe(false);
  expect(needsRenewing(storage, id, START + 9 * DAY)).toBe(true);
});

test('none is kept for over 30 days, but for the last good one', () => {
  const { table, storage, backUp } = openBackedTable();
  for (const day of [0, 1, 31]) backUp(START + day * DAY);
  expect(daysKept(storage)).toEqual([31, 1]);
  table.db.close();
  damage(storage.path);
  expect(() => backUp(START + 400 * DAY)).toThrow(/corrupt/);
  expect(daysKept(storage)).toEqual([31]);
  expect(fs.readdirSync(storage.folder)).toHaveLength(1);
});

test("another database's copies, and the operator's own, are never removed", () => {
  const { storage, id, backUp } = openBackedTable();
  const others = [backupPath(storage, 'abcdef012345', START), join(storage.folder, 'mine.db')];
  for (const file of others) backUpDatabase(storage.path, file);
  fs.writeFileSync(`${backupPath(storage, id, START)}.7.partial`, 'left by a kill');
  const newest = backUp(START + 90 * DAY);
  expect(fs.readdirSync(storage.folder).sort()).toEqual(
    [...others, newest].map((file) => basename(file)).sort(),
  );
});

test('a copy made before an upgrade joins the others, and goes as they do', () => {
  const { storage, backUp } = openBackedTable();
  const [old, recent] = [40, 2].map((days) => {
    const file = `${storage.path}.schema-${days}.backup`;
    backUpDatabase(storage.path, file);
    fs.utimesSync(file, new Date(), new Date(Date.now() - days * DAY));
    return file;
  });
  backUp();
  expect([old, recent].filter(fs.existsSync)).toEqual([]);
  expect(fs.readdirSync(storage.folder)).toHaveLength(2);
  backUp(Date.now() + 29 * DAY);
  expect(listBackups(storage).filter(({ madeAt }) => madeAt < Date.now() - DAY)).toEqual([]);
});

test.each([365, -365])('a machine %i days out does not misdate the copy of an upgrade', (days) => {
  const { storage, backUp } = openBackedTable();
  backUpDatabase(storage.path, `${storage.path}.schema-12.backup`);
  const now = Date.now() - days * DAY;
  backUp(now);
  const ages = listBackups(storage).map(({ madeAt }) => Math.abs(now - madeAt) < DAY);
  expect(ages).toEqual([true, true]);
});

test('with BACKUP_DIR newly set, a copy is made there at once, and the old ones still go', () => {
  const { storage, id, backUp } = openBackedTable();
  backUp(START);
  const moved = storageAt(storage.path, scratchFolder());
  renewBackups(moved, id, START + 1000);
  expect(
    fs.readdirSync(moved.folder).map((name) => isGoodBackup(join(moved.folder, name))),
  ).toEqual([true]);
  renewBackups(moved, id, START + 31 * DAY);
  expect(fs.readdirSync(storage.folder)).toEqual([]);
});

test('a backup that fails is reported, and doctor shows it until one works', async () => {
  const { table, storage } = openBackedTable();
  async function tryOnce() {
    const stopping = new AbortController();
    const stop = () => stopping.abort();
    onTestFinished(stop);
    const observer = { backedUp: vi.fn(stop), backupFailed: vi.fn(stop) };
    const housekeeping = { store: table.store, now: Date.now, signal: stopping.signal };
    await keepBackups(housekeeping, storage, observer, 0);
    return observer;
  }
  fs.writeFileSync(storage.folder, 'in the way');
  expect((await tryOnce()).backupFailed.mock.calls).toEqual([
    [expect.stringContaining('BACKUP_DIR')],
  ]);
  expect(() => inspectBackups(storage)).toThrow(/Cannot write in .*BACKUP_DIR/);
  fs.rmSync(storage.folder);
  expect(() => inspectBackups(storage)).toThrow('The last try failed');
  expect((await tryOnce()).backedUp).toHaveBeenCalledOnce();
  expect(notedFault(storage.path)).toBeNull();
  expect(inspectBackups(storage)).toMatch(/^1 kept.*own disk.*BACKUP_DIR/);
});

describe('a start', () => {
  const LOSSES = {
    missing: (path) => fs.rmSync(path),
    empty: (path) => fs.truncateSync(path),
    damaged: damage,
  };

  test.each(Object.entries(LOSSES))(
    'is refused where the database is %s, until the advice is taken',
    (how, lose) => {
      const { table, storage, backUp } = openBackedTable();
      backUp(START);
      table.db.close();
      lose(storage.path);
      expect(inspectBackups(storage)).toMatch(/^1 kept, the newest of 2030-01-01 09:30 UTC/);
      const elsewhere = storageAt(storage.path, scratchFolder());
      let advice = '';
      try {
        openStorage(elsewhere);
      } catch (error) {
        advice = error.message;
      }
      expect(advice).toMatch(
        new RegExp(`^.* is ${how}, .*2030-01-01 09:30 UTC.*type: .* restore$`),
      );

      for (const file of /rename (.*?)\. To put/.exec(advice)[1].split(' and ')) {
        fs.renameSync(file, `${file}-old`);
      }
      const { news, close } = openStorage(elsewhere);
      close();
      expect(news).toEqual([expect.stringContaining(`Made a new database at ${storage.path}`)]);
    },
  );

  test('plays on a damaged database that has no backup', () => {
    const { table, storage } = openBackedTable();
    table.db.close();
    damage(storage.path);
    const { news, close } = openStorage(storage);
    close();
    expect([news, fs.existsSync(join(dirname(storage.path), 'backups'))]).toEqual([[], false]);
  });
});

test('tries after a fault check the database, and push no older copy out', () => {
  const { table, storage, id, backUp } = openBackedTable();
  for (let day = 0; day < 7; day++) backUp(START + day * DAY);
  const soon = START + 6 * DAY + 5000;
  noteFault(storage.path, 'It failed.');
  expect(needsRenewing(storage, id, soon)).toBe(true);
  backUp(soon);
  expect(daysKept(storage)).toEqual([6, 5, 4, 3, 2, 1, 0]);
  table.db.close();
  damage(storage.path);
  expect(() => backUp(soon)).toThrow(/corrupt/);
});

test('a backup with a word put before its name is never removed', () => {
  const { storage, backUp } = openBackedTable();
  const first = backUp(START);
  const kept = join(storage.folder, `keep-${basename(first)}`);
  fs.copyFileSync(first, kept);
  backUp(START + 40 * DAY);
  expect([first, kept].map((file) => fs.existsSync(file))).toEqual([false, true]);
});
