import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { DatabaseOperatorError, explainDatabaseFault, isLocked } from './database-faults.js';
import { OPENING_TIMEOUT_MS } from './database-identity.js';

const LOCKS = {
  playing: {
    sql: 'BEGIN; SELECT count(*) FROM sqlite_schema',
    timeout: OPENING_TIMEOUT_MS,
    refusal: 'A backup is being restored. Start the bot again when that is done.',
  },
  restoring: {
    sql: 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE',
    timeout: 0,
    refusal: 'The bot is running, so nothing was restored. Stop it, and then try again.',
  },
};

/**
 * Takes a lock that stops a bot and a restore from running at once. It lasts until the returned
 * function is called or the process ends. The lock is SQLite's, on an empty file of its own, since
 * the database may be missing or damaged.
 */
export function lockDatabase(path: string, purpose: keyof typeof LOCKS): () => void {
  const { sql, timeout, refusal } = LOCKS[purpose];
  let lock: Database.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    lock = new Database(`${path}.lock`, { timeout });
    lock.exec(sql);
    return () => lock?.close();
  } catch (error) {
    lock?.close();
    throw isLocked(error) ? new DatabaseOperatorError(refusal) : explainDatabaseFault(path, error);
  }
}
