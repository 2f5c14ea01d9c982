import { closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { checkedVersion } from './database-care.js';
import { copyDatabase } from './database-copy.js';
import {
  DatabaseOperatorError,
  damaged,
  explainDatabaseFault,
  isDamage,
  isLocked,
  isStorageFault,
} from './database-faults.js';
import {
  APPLICATION_ID,
  OPENING_TIMEOUT_MS,
  openUntouched,
  requireWritable,
  schemaVersion,
} from './database-identity.js';
import { requireRoom } from './database-room.js';
import { MIGRATIONS } from './migrations.js';

/** Waiting for a lock blocks the event loop, and no move should be held up for 250 ms. */
const PLAYING_TIMEOUT_MS = 200;

const LOG_KEPT_BYTES = 8 * 1024 * 1024;

/** The system caches the file too, so a larger cache here costs memory and saves little time. */
const CACHE_KIB = 4096;

/** Opens, creates or migrates the database, or throws a `DatabaseOperatorError`. */
export function openDatabase(
  path: string,
  migrations: readonly string[] = MIGRATIONS,
  { copiesFirst = true } = {},
): Database.Database {
  let db: Database.Database | undefined;
  try {
    if (existsSync(path)) checkHeader(path, migrations.length);
    else create(path);
    db = new Database(path, { timeout: OPENING_TIMEOUT_MS });
    useWriteAheadLog(db);
    db.pragma('synchronous = FULL');
    db.pragma('secure_delete = ON');
    db.pragma(`cache_size = -${CACHE_KIB}`);
    db.pragma(`journal_size_limit = ${LOG_KEPT_BYTES}`);
    if (schemaVersion(db, migrations.length) < migrations.length)
      migrate(db, migrations, copiesFirst);
    db.pragma('foreign_keys = ON');
    db.pragma(`busy_timeout = ${PLAYING_TIMEOUT_MS}`);
    return db;
  } catch (error) {
    db?.close();
    throw explainDatabaseFault(path, error);
  }
}

/**
 * The file holds the codes of open games, so only its owner may read it. SQLite gives its
 * write-ahead log the same permissions.
 */
function create(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  closeSync(openSync(path, 'a', 0o600));
}

/**
 * Throws unless the database is writable, ours and not too new. It reads only the header and the
 * schema, so it takes no longer as games pile up.
 */
function checkHeader(path: string, latest: number): void {
  requireWritable(path);
  const db = openUntouched(path);
  try {
    schemaVersion(db, latest);
  } finally {
    db.close();
  }
}

/**
 * Switches to write-ahead logging, and retries: if two copies of the bot switch at once, SQLite
 * fails one of them without waiting.
 */
function useWriteAheadLog(db: Database.Database): void {
  const deadline = Date.now() + OPENING_TIMEOUT_MS;
  for (;;) {
    try {
      db.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (!isLocked(error) || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

function migrate(db: Database.Database, migrations: readonly string[], copiesFirst: boolean): void {
  // Rebuilding a table must not cascade. References are checked before the commit instead.
  db.pragma('foreign_keys = OFF');
  const apply = db.transaction((): void => {
    // Read again under the lock, since another copy may have got there first.
    const version = schemaVersion(db, migrations.length);
    if (version === migrations.length) return;
    if (version > 0 && copiesFirst) backUp(db.name, version);
    for (const sql of migrations.slice(version)) db.exec(sql);
    if (db.prepare('PRAGMA foreign_key_check').get()) throw new Error('a reference would break');
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  });
  try {
    apply.immediate();
  } catch (error) {
    if (error instanceof DatabaseOperatorError || isStorageFault(error)) throw error;
    throw new DatabaseOperatorError(
      `Could not migrate ${db.name} (${(error as Error).message}), so it was left as it is. Run the version before this one until that is mended.`,
      { cause: error },
    );
  }
}

/**
 * Copies the database before a migration. It uses a second connection, because the one that holds
 * the lock cannot copy inside its transaction. The running bot later moves the copy to the backups,
 * once it knows the database's id and the true date.
 */
function backUp(path: string, version: number): void {
  requireRoom(dirname(path), statSync(path).size);
  const reader = openUntouched(path);
  try {
    copyDatabase(reader, `${path}.schema-${version}.backup`, (copy) => {
      try {
        checkedVersion(copy, version);
      } catch (error) {
        throw isDamage(error) ? damaged(path) : error;
      }
    });
  } finally {
    reader.close();
  }
}
