import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  type Backup,
  dateOf,
  listBackups,
  notedFault,
  restorableBackups,
  type Storage,
} from './backup-files.js';
import { openDatabase } from './database.js';
import { type Connection, checkedVersion } from './database-care.js';
import {
  DatabaseOperatorError,
  explainDatabaseFault,
  isDamage,
  RESTORE_COMMAND,
} from './database-faults.js';
import { isUnopenedBackup, openUntouched, schemaVersion } from './database-identity.js';
import { lockDatabase } from './database-lock.js';
import { MIGRATIONS } from './migrations.js';
import { adoptBackup, idIn } from './restore.js';

/**
 * A database up to this size is checked in full at each start. A larger one would slow the start,
 * so it is checked only after a fault has been noted.
 */
const ALWAYS_CHECKED_BYTES = 8 * 1024 * 1024;

export interface OpenStorage {
  readonly db: Connection;
  /** Lines to log for the operator. */
  readonly news: readonly string[];
  close(): void;
}

/**
 * Opens the real bot's database. It refuses if the database is missing, empty or damaged and a
 * backup exists, since starting afresh would hide the loss.
 */
export function openStorage(storage: Storage): OpenStorage {
  const { path } = storage;
  let unlock = (): void => {};
  try {
    const news = isUnopenedBackup(path) ? adoptBackup(storage) : [];
    unlock = lockDatabase(path, 'playing');
    const absence = refuseIfLost(storage);
    if (absence === null && needsChecking(storage)) checkedVersion(path, MIGRATIONS.length);
    const db = openDatabase(path);
    if (absence) news.push(`Made a new database at ${path}, since there was none, and no backup.`);
    const close = (): void => {
      db.close();
      unlock();
    };
    return { db, news, close };
  } catch (error) {
    unlock();
    throw explainLoss(storage, error);
  }
}

/**
 * Whether to check every page at this start. Without a backup it is never checked, since playing on
 * what can still be read is better than not starting.
 */
function needsChecking(storage: Storage): boolean {
  const { path } = storage;
  const isDue = statSync(path).size <= ALWAYS_CHECKED_BYTES || notedFault(path) !== null;
  return isDue && newestBackup(storage) !== undefined;
}

function newestBackup(storage: Storage): Backup | undefined {
  return restorableBackups(storage, idIn(storage.path))[0];
}

function absenceOf(path: string): 'missing' | 'empty' | null {
  if (!existsSync(path)) return 'missing';
  // On opening an empty file, SQLite deletes the log beside it.
  if (statSync(path).size === 0) return 'empty';
  const db = openUntouched(path);
  try {
    return schemaVersion(db, MIGRATIONS.length) === 0 ? 'empty' : null;
  } finally {
    db.close();
  }
}

/** Throws if there is a backup but no database. Otherwise says how the database is absent, if it is. */
export function refuseIfLost(storage: Storage): 'missing' | 'empty' | null {
  const absence = absenceOf(storage.path);
  const backup = absence && listBackups(storage)[0];
  if (backup) throw lost(storage, absence, backup);
  return absence;
}

/**
 * Words a fault of the database for the operator. If it is damage, the message names the backup to
 * restore.
 */
export function explainLoss(storage: Storage, error: unknown): DatabaseOperatorError {
  const backup = isDamage(error) && newestBackup(storage);
  return backup ? lost(storage, 'damaged', backup) : explainDatabaseFault(storage.path, error);
}

function lost(storage: Storage, how: string, newest: Backup): DatabaseOperatorError {
  const places = listBackups(storage).map(({ file, id }) =>
    id && dirname(file) !== dirname(storage.path) ? dirname(file) : file,
  );
  const inTheWay = new Set([...(how === 'damaged' ? [storage.path] : []), ...places]);
  return new DatabaseOperatorError(
    `The database ${storage.path} is ${how}, and there is a backup of ${dateOf(newest.madeAt)}. To start afresh on purpose, rename ${[...inTheWay].join(' and ')}. To put the backup back, copy ${newest.file} to the database's place, or type: ${RESTORE_COMMAND}`,
  );
}
