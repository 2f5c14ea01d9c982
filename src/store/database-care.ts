import { accessSync, constants, existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { copyDatabase } from './database-copy.js';
import {
  DatabaseOperatorError,
  damaged,
  explainDatabaseFault,
  isCorruption,
} from './database-faults.js';
import {
  APPLICATION_ID,
  openUntouched,
  requireWritable,
  schemaVersion,
} from './database-identity.js';
import { MIGRATIONS } from './migrations.js';

export type Connection = Database.Database;

export interface Inspection {
  /** Null where there is no file yet. */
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
    // The trailing dot makes this fail where a file stands in the place of a folder.
    accessSync(`${nearestExisting(dirname(resolve(path)))}/.`, constants.W_OK);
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
  const companions = ['-wal', '-shm', '-journal'].map((suffix) => resolve(path + suffix));
  if (existsSync(target) || companions.includes(resolve(target))) {
    throw new DatabaseOperatorError(
      `${target} is taken, and a backup replaces nothing. Name a new file.`,
    );
  }
  const db = openOurs(path);
  try {
    mkdirSync(dirname(target), { recursive: true });
    copyDatabase(db, target);
    checkedVersion(target, Number.POSITIVE_INFINITY);
  } catch (error) {
    if (existsSync(target)) rmSync(target);
    if (isCorruption(error) || error instanceof DatabaseOperatorError) throw damaged(path);
    throw new DatabaseOperatorError(
      `Cannot write ${target} (${(error as Error).message}). Choose a folder that has room, and that this user may write.`,
    );
  } finally {
    db.close();
  }
}

/** Commits a change of nothing, which fails wherever a move would: full, locked or read-only. */
export function probeWrite(db: Connection): void {
  db.pragma(`application_id = ${APPLICATION_ID}`);
}

function openOurs(path: string): Connection {
  let db: Connection | undefined;
  try {
    db = openUntouched(path);
    schemaVersion(db, Number.POSITIVE_INFINITY);
    return db;
  } catch (error) {
    db?.close();
    throw explainDatabaseFault(path, error);
  }
}

function checkedVersion(path: string, latest: number): number {
  const db = openUntouched(path);
  try {
    const version = schemaVersion(db, latest);
    if (db.pragma('integrity_check(1)', { simple: true }) !== 'ok') throw damaged(path);
    return version;
  } finally {
    db.close();
  }
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
