import { closeSync, openSync, writeSync } from 'node:fs';
import Database from 'better-sqlite3';
import { listBackups, storageAt } from '../../src/store/backup-files.js';
import { renewBackups } from '../../src/store/backup-rotation.js';
import { databaseId } from '../../src/store/identity.js';
import { openTable } from '../support/table.js';

/** A table whose bot can be backed up. Copies are dated by the machine unless told. */
export function openBackedTable(options = {}) {
  const table = openTable(options);
  const storage = storageAt(table.path);
  const id = databaseId(table.store);
  function backUp(now = Date.now()) {
    renewBackups(storage, id, now);
    return listBackups(storage, now)[0].file;
  }
  return { table, storage, id, backUp };
}

/** Overwrites the first page of a table, in a file that nobody has open. */
export function damage(path, table = 'effects') {
  const db = new Database(path);
  const page = db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table);
  db.close();
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, (page - 1) * 4096);
  closeSync(file);
}
