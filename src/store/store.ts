import type { Database, Statement } from 'better-sqlite3';
import type { Subject } from '../engine/subject.js';
import { isLocked } from './database-faults.js';

/** The `server_id` of what is played in the bot's DMs. */
export const DIRECT = 'dm';

/** What a commit must survive. Only surviving a power cut means waiting for the disk. */
export type Durability = 'power-cut' | 'kill';

interface TransactionOptions<Result> {
  /** Decides from the result whether to commit. By default the transaction commits. */
  readonly keep?: (result: Result) => boolean;
  /** What the commit must survive: by default, a power cut. */
  readonly outlasts?: Durability;
}

/**
 * After a wait for the write lock has timed out, transactions fail without waiting until one gets
 * the lock, or none has tried for this long.
 */
const LOCK_REMEMBERED_MS = 2000;

export interface Store {
  /** Prepares a statement once. The text must be constant: values go in as parameters. */
  sql<Row = never>(text: string): Statement<unknown[], Row>;
  /** Runs `work` holding the write lock. Nothing is stored if it throws. */
  transact<Result>(work: () => Result, options?: TransactionOptions<Result>): Result;
  /** Empties the write-ahead log of deleted rows' copies, unless another program is using it. */
  flushLog(): void;
  /** What has changed since its live messages were last looked at, by `subjectKey`. */
  readonly changed: Map<string, Subject>;
}

export function createStore(db: Database, now: () => number = () => performance.now()): Store {
  const prepared = new Map<string, Statement>();
  let lockedAt = Number.NEGATIVE_INFINITY;

  function sql<Row>(text: string): Statement<unknown[], Row> {
    let statement = prepared.get(text);
    if (!statement) {
      statement = db.prepare(text);
      prepared.set(text, statement);
    }
    return statement as Statement<unknown[], Row>;
  }

  function withPragma<Result>(name: string, value: string, work: () => Result): Result {
    const usual = sql(`PRAGMA ${name}`).pluck().get();
    db.exec(`PRAGMA ${name} = ${value}`);
    try {
      return work();
    } finally {
      db.exec(`PRAGMA ${name} = ${usual}`);
    }
  }

  /**
   * Takes the write lock. Waiting blocks the event loop, so a lock that is held for long is waited
   * for only once, and not at every move.
   */
  function begin(): void {
    const lock = (): unknown => sql('BEGIN IMMEDIATE').run();
    try {
      if (now() - lockedAt < LOCK_REMEMBERED_MS) withPragma('busy_timeout', '0', lock);
      else lock();
      lockedAt = Number.NEGATIVE_INFINITY;
    } catch (error) {
      if (isLocked(error)) lockedAt = now();
      throw error;
    }
  }

  function run<Result>(work: () => Result, keep?: (result: Result) => boolean): Result {
    begin();
    try {
      const result = work();
      if (!keep || keep(result)) sql('COMMIT').run();
      return result;
    } finally {
      // After some faults, such as a full disk, SQLite has rolled everything back already.
      if (db.inTransaction) sql('ROLLBACK').run();
    }
  }

  function transact<Result>(
    work: () => Result,
    { keep, outlasts }: TransactionOptions<Result> = {},
  ): Result {
    if (outlasts !== 'kill') return run(work, keep);
    // With a write-ahead log, NORMAL can lose the last commits in a power cut but never corrupts.
    return withPragma('synchronous', 'NORMAL', () => run(work, keep));
  }

  function flushLog(): void {
    withPragma('busy_timeout', '0', () => db.pragma('wal_checkpoint(TRUNCATE)'));
  }

  return { sql, transact, flushLog, changed: new Map() };
}
