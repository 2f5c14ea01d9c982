import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { copyClosedDatabase, copyDatabase } from './database-copy.js';
import {
  DatabaseOperatorError,
  damaged,
  explainDatabaseFault,
  isCorruption,
  isDamage,
  isOutOfRoom,
} from './database-faults.js';
import {
  APPLICATION_ID,
  COMPANIONS,
  OPENING_TIMEOUT_MS,
  openUntouched,
  requireWritable,
  schemaVersion,
} from './database-identity.js';
import { requireRoom } from './database-room.js';
import { MIGRATIONS } from './migrations.js';

export type Connection = Database.Database;

interface Inspection {
  /** The database's schema version. Null if there is no file yet. */
  readonly version: number | null;
  readonly latest: number;
}

/** Reads every page, changes nothing, and throws a `DatabaseOperatorError` where the bot could not play. */
export function inspectDatabase(path: string): Inspection {
  const latest = MIGRATIONS.length;
  try {
    // Loads the native module, whose absence is a fault of the install whether or not there is a file.
    new Database(':memory:').close();
    requireWritable(path);
    const version = existsSync(path) ? checkedVersion(path, latest) : null;
    const folder = nearestExisting(dirname(resolve(path)));
    requireWritableFolder(folder);
    // A migration first copies the file.
    requireRoom(folder, version && version < latest ? statSync(path).size : 0);
    return { version, latest };
  } catch (error) {
    throw explainDatabaseFault(path, error);
  }
}

/** Copies the database, which may be in use, to a new file, and checks the copy. */
export function backUpDatabase(path: string, target: string): void {
  if (!existsSync(path)) {
    throw new DatabaseOperatorError(
      `There is no database at ${resolve(path)}. Run this in the bot's folder, or set DATABASE_PATH.`,
    );
  }
  const companions = COMPANIONS.map((suffix) => resolve(path + suffix));
  if (existsSync(target) || companions.includes(resolve(target))) {
    throw new DatabaseOperatorError(
      `${target} is taken, and a backup replaces nothing. Name a new file.`,
    );
  }
  const db = isClosedOnReadOnlyDisk(path) ? undefined : openOurs(path);
  const check = (copy: string): number => checkedVersion(copy, Number.POSITIVE_INFINITY);
  try {
    mkdirSync(dirname(target), { recursive: true });
    if (db) copyDatabase(db, target, check);
    else copyClosedDatabase(path, target, check);
  } catch (error) {
    if (isCorruption(error) || error instanceof DatabaseOperatorError) throw damaged(path);
    throw new DatabaseOperatorError(
      `Cannot write ${target} (${(error as Error).message}). Choose a folder that has room, and that this user may write.`,
    );
  } finally {
    db?.close();
  }
}

function isClosedOnReadOnlyDisk(path: string): boolean {
  try {
    accessSync(dirname(path), constants.W_OK);
    return false;
  } catch {
    return !existsSync(`${path}-wal`);
  }
}

/**
 * Whether a file can be restored. Returns false if it is damaged or empty, and throws if it is too
 * new, another program's or unreadable.
 */
export function isGoodBackup(file: string): boolean {
  try {
    return checkedVersion(file, MIGRATIONS.length) > 0;
  } catch (error) {
    if (isDamage(error)) return false;
    throw explainDatabaseFault(file, error);
  }
}

/**
 * Makes a write that changes nothing. It throws whenever a move would: if the database is full,
 * locked or read-only.
 */
export function probeWrite(db: Connection): void {
  db.pragma(`application_id = ${APPLICATION_ID}`);
}

function openOurs(path: string): Connection {
  try {
    try {
      return identified(openUntouched(path));
    } catch (error) {
      if (!isOutOfRoom(error)) throw error;
      // Readers normally share an index of the write-ahead log in a file, which needs room on the
      // disk. An exclusive connection keeps that index in memory.
      const db = new Database(path, { fileMustExist: true, timeout: OPENING_TIMEOUT_MS });
      db.pragma('locking_mode = EXCLUSIVE');
      return identified(db);
    }
  } catch (error) {
    throw explainDatabaseFault(path, error);
  }
}

function identified(db: Connection): Connection {
  try {
    schemaVersion(db, Number.POSITIVE_INFINITY);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Reads every page, and throws unless the file is sound, ours and no newer than `latest`. */
export function checkedVersion(path: string, latest: number): number {
  const db = openUntouched(path);
  try {
    const version = schemaVersion(db, latest);
    if (db.pragma('integrity_check(1)', { simple: true }) !== 'ok') throw damaged(path);
    return version;
  } finally {
    db.close();
  }
}

export function requireWritableFolder(folder: string): void {
  // The trailing dot makes this fail where a file stands in the place of a folder.
  accessSync(`${folder}/.`, constants.W_OK);
}

export function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
