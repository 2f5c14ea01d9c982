import { packagePath } from '../package.js';

/**
 * What the operator types to restore a backup. In a checkout, `mastermind-bot` is not on the PATH.
 */
export const RESTORE_COMMAND = `${process.cwd() === packagePath() ? 'node .' : 'mastermind-bot'} restore`;

/** A database that cannot be used. The message is one line, and says what to fix. */
export class DatabaseOperatorError extends Error {
  override readonly name = 'OperatorError';
}

const STORAGE_FAULT =
  /^SQLITE_(FULL|BUSY|LOCKED|READONLY|IOERR|CORRUPT|NOTADB|CANTOPEN|PERM|PROTOCOL|NOMEM)(_|$)/;

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Whether the disk or the file is at fault (full, locked, read-only, failing or corrupt). */
export function isStorageFault(error: unknown): boolean {
  return STORAGE_FAULT.test(codeOf(error));
}

export function isLocked(error: unknown): boolean {
  return /^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(codeOf(error));
}

export function isCorruption(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

/** A full disk or quota. SQLite has codes of its own for when its index of the log cannot grow. */
export function isOutOfRoom(error: unknown): boolean {
  return /^(SQLITE_FULL|SQLITE_IOERR_SHM(OPEN|SIZE)|ENOSPC|EDQUOT|EFBIG)$/.test(codeOf(error));
}

class DamageError extends DatabaseOperatorError {}

export function damaged(path: string): DatabaseOperatorError {
  return new DamageError(
    `${path} is corrupt or is not a database, and was left as it is. To start afresh, rename it. Restore a backup, if you have one, with: ${RESTORE_COMMAND} FILE`,
  );
}

/** Whether an error means corruption, either as SQLite reports it or as `damaged` words it. */
export function isDamage(error: unknown): boolean {
  return error instanceof DamageError || isCorruption(error);
}

/** Words a failure to open the database at `path` for its operator. */
export function explainDatabaseFault(path: string, error: unknown): DatabaseOperatorError {
  if (error instanceof DatabaseOperatorError) return error;
  const code = codeOf(error);
  const cause = error instanceof Error ? error.message : String(error);
  if (isCorruption(error)) return damaged(path);
  return new DatabaseOperatorError(explain(path, code, cause, isLocked(error)), { cause: error });
}

function explain(path: string, code: string, cause: string, locked: boolean): string {
  if (code === 'ERR_DLOPEN_FAILED' || cause.startsWith('Could not locate the bindings file')) {
    return `better-sqlite3 is not built for Node ${process.versions.node}. Allow its install script, then run "npm rebuild better-sqlite3" where the bot is installed.`;
  }
  if (locked) return `The database ${path} is locked. Close the program that is writing to it.`;
  if (/^(SQLITE_FULL|SQLITE_IOERR|ENOSPC|EDQUOT)/.test(code)) {
    return `Cannot write the database ${path} (${cause}). Make at least 4 MiB free on its disk, and more for an upgrade's backup, or check the disk.`;
  }
  return `Cannot open the database ${path} (${cause}). Set DATABASE_PATH to a file that this user may write, in a folder that they may write.`;
}
