import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  statSync,
} from 'node:fs';
import Database from 'better-sqlite3';
import { DatabaseOperatorError, damaged } from './database-faults.js';

/** "MMND", in the header field that SQLite keeps for telling one program's files from another's. */
export const APPLICATION_ID = 0x4d4d4e44;

/** No player is waiting while a file is opened, so there is time to let another copy finish. */
export const OPENING_TIMEOUT_MS = 10_000;

/** The endings of the files that SQLite keeps beside a database. */
export const COMPANIONS = ['-wal', '-shm', '-journal'];
const SMALLEST_PAGE = 512;

interface Header {
  readonly owner: number;
  readonly version: number;
  readonly tables: number;
}

/** How many migrations a database has had. Refuses one that is not ours, or is newer than `latest`. */
export function schemaVersion(db: Database.Database, latest: number): number {
  // One statement sees one state of the file, even while another copy of the bot migrates it.
  const { owner, version, tables } = db
    .prepare(
      `SELECT application_id AS owner, user_version AS version,
         (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    )
    .get() as Header;
  const blank = owner === 0 && version === 0 && tables === 0;
  const ours = owner === APPLICATION_ID;
  if (version > latest && (ours || owner === 0)) {
    throw new DatabaseOperatorError(
      `${db.name} was written by a newer version (schema ${version}; this one reads up to ${latest}), and was left as it is. Upgrade mastermind-bot, or restore an older backup.`,
    );
  }
  if (!ours && !blank) {
    throw new DatabaseOperatorError(
      `${db.name} is another program's database, and was left as it is. Set DATABASE_PATH to another file.`,
    );
  }
  return version;
}

/** Opens an existing file in such a way that reading and closing it change none of its bytes. */
export function openUntouched(path: string): Database.Database {
  const file = statSync(path);
  if (!file.isFile()) {
    throw new DatabaseOperatorError(
      `${path} is not a file. Set DATABASE_PATH to a file's name, not a folder's.`,
    );
  }
  // SQLite takes a one-byte file for an empty database, and would overwrite it.
  if (file.size > 0 && file.size < SMALLEST_PAGE) throw damaged(path);
  // Closing must leave the files as they were. A writer would merge an existing write-ahead log
  // into the database, and a reader would leave a new, empty log behind.
  const readonly = existsSync(`${path}-wal`);
  return new Database(path, { readonly, fileMustExist: true, timeout: OPENING_TIMEOUT_MS });
}

/** The rows of a query, or nothing where the file is missing, damaged or without that table. */
export function readIfPossible<Row>(path: string, query: string): Row[] | undefined {
  let db: Database.Database | undefined;
  try {
    // On opening an empty file, SQLite deletes the log beside it.
    if (statSync(path).size === 0) return undefined;
    db = openUntouched(path);
    return db.prepare<[], Row>(query).all();
  } catch {
    return undefined;
  } finally {
    db?.close();
  }
}

/**
 * Whether this file is a backup, of any release, that no bot has opened. Only such a file's header
 * says that it uses no write-ahead log (https://www.sqlite.org/fileformat.html, 1.3). The header is
 * read without SQLite, which would mix in a log left beside the file. No connection may be open,
 * since closing a file drops all of the process's locks on it.
 */
export function isUnopenedBackup(path: string): boolean {
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  const header = Buffer.alloc(100);
  const file = openSync(path, 'r');
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  const [writeVersion, owner] = [header[18], header.readUInt32BE(68)];
  return writeVersion === 1 && owner === APPLICATION_ID;
}

/**
 * Throws unless the database's files can be written. SQLite would otherwise open them read-only
 * without a word, and keep them so even after their permissions were fixed.
 */
export function requireWritable(path: string): void {
  for (const file of [path, `${path}-wal`, `${path}-shm`]) {
    try {
      accessSync(file, constants.W_OK);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT') continue;
      throw new DatabaseOperatorError(
        `Cannot write ${file} (${code}). Let this user write it, or set DATABASE_PATH to another file.`,
      );
    }
  }
}
