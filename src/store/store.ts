import type { Database, Statement } from 'better-sqlite3';

/** The `server_id` of what is played in the bot's DMs. */
export const DIRECT = 'dm';

/** What a commit must outlast. Only a power cut needs it to wait for the disk. */
export type Durability = 'power-cut' | 'kill';

export interface TransactionOptions<Result> {
  /** Whether to commit. By default, yes. */
  readonly keep?: (result: Result) => boolean;
  /** By default, a power cut. */
  readonly outlasts?: Durability;
}

export interface Store {
  /** Prepares a statement once. The text must be constant: values go in as parameters. */
  sql<Row = never>(text: string): Statement<unknown[], Row>;
  /** Runs `work` holding the write lock. Nothing is stored if it throws. */
  transact<Result>(work: () => Result, options?: TransactionOptions<Result>): Result;
}

export function createStore(db: Database): Store {
  const prepared = new Map<string, Statement>();

  function sql<Row>(text: string): Statement<unknown[], Row> {
    let statement = prepared.get(text);
    if (!statement) {
      statement = db.prepare(text);
      prepared.set(text, statement);
    }
    return statement as Statement<unknown[], Row>;
  }

  function run<Result>(work: () => Result, keep?: (result: Result) => boolean): Result {
    sql('BEGIN IMMEDIATE').run();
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
    const usual = db.pragma('synchronous', { simple: true });
    db.pragma('synchronous = NORMAL');
    try {
      return run(work, keep);
    } finally {
      db.pragma(`synchronous = ${usual}`);
    }
  }

  return { sql, transact };
}
