import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { backUpDatabase } from '../../src/store/database-care.js';
import { expectRefusal } from '../app/rig.js';
import { BIN, cleanUp, launch, scratchFolder } from '../support/process.js';

afterEach(cleanUp);

/** A working folder with a stopped bot's database, and an empty folder for copies. */
function folderWithDatabase(rows = 1) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'copies'));
  const db = openDatabase(join(cwd, 'game.db'));
  db.exec(`CREATE TABLE notes AS
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${rows})
    SELECT zeroblob(100) AS note FROM n`);
  db.close();
  return cwd;
}

// A small disk in a mount namespace of its own, which goes when the process does.
const MOUNT = 'mount -t tmpfs -o size=1m tmpfs';
const canMount =
  spawnSync('unshare', ['-rm', 'sh', '-c', `${MOUNT} "$0"`, scratchFolder()]).status === 0;

describe.skipIf(!canMount)('on a full disk', () => {
  function onFullDisk(cwd, args, prepare = 'true') {
    const script = `mkdir data && ${MOUNT} data && ${prepare} && { cat /dev/zero >data/rest 2>&-; exec "$@"; }`;
    const command = ['unshare', '-rm', 'sh', '-c', script, 'sh', process.execPath, BIN];
    return launch(args, { cwd, command }).ended;
  }

  test('doctor says how much to free', async () => {
    const { stdout } = await onFullDisk(scratchFolder(), ['doctor']);
    expect(stdout).toMatch(/^FAIL +Database .*too full.*4 MiB/m);
  });

  test("a stopped bot's database is backed up to another disk", async () => {
    const cwd = folderWithDatabase(7);
    const ending = await onFullDisk(
      cwd,
      ['backup', 'copies/a.db'],
      'cp game.db data/mastermind.db',
    );
    expect(ending).toMatchObject({ code: 0, stderr: '' });
    const copy = new Database(join(cwd, 'copies', 'a.db'));
    expect(copy.prepare('SELECT count(*) FROM notes').pluck().get()).toBe(7);
    copy.close();
  });

  test('and so is one on a read-only disk', async () => {
    const cwd = folderWithDatabase(7);
    const prepare = 'cp game.db data/mastermind.db && mount -o remount,ro,bind data';
    const ending = await onFullDisk(cwd, ['backup', 'copies/a.db'], prepare);
    expect([ending.code, readdirSync(join(cwd, 'copies'))]).toEqual([0, ['a.db']]);
    const copy = new Database(join(cwd, 'copies', 'a.db'));
    expect(copy.prepare('SELECT count(*) FROM notes').pluck().get()).toBe(7);
    copy.close();
  });
});

test('a backup that is interrupted leaves nothing', async () => {
  const cwd = folderWithDatabase(500_000);
  const copies = join(cwd, 'copies');
  const watcher = watch(copies).once('change', () => backup.stop('SIGINT'));
  onTestFinished(() => watcher.close());
  const backup = launch(['backup', 'copies/a.db'], { cwd, env: { DATABASE_PATH: 'game.db' } });
  expectRefusal(await backup.ended, 'interrupted');
  expect(readdirSync(copies)).toEqual([]);
});

test('a copy removes what a killed one left, and nothing else', () => {
  const cwd = folderWithDatabase();
  const copies = join(cwd, 'copies');
  for (const file of ['a.db.7.partial', 'a.db.7.partial-journal', 'b.db.7.partial']) {
    writeFileSync(join(copies, file), 'half');
  }
  backUpDatabase(join(cwd, 'game.db'), join(copies, 'a.db'));
  expect(readdirSync(copies).toSorted()).toEqual(['a.db', 'b.db.7.partial']);
});
