import type { Database, Statement } from 'better-sqlite3';

/** The `server_id` of DMs, and of private games, which belong to no server. */
export const DIRECT = 'dm';

const OUTER = { begin: 'BEGIN IMMEDIATE', commit: 'COMMIT', undo: ['ROLLBACK'] };
const INNER = {
  begin: 'SAVEPOINT part',
  commit: 'RELEASE part',
  undo: ['ROLLBACK TO part', 'RELEASE part'],
};

/** A row as `raw()` gives it. The driver is slow to name columns, so every move's reads use this. */
export type Columns<Row, Names extends (keyof Row)[]> = { [At in keyof Names]: Row[Names[At]] };

export interface Store {
  /** Prepares a statement once. The text must be constant: values go in as parameters. */
  sql<Row = never>(text: string): Statement<unknown[], Row>;
  /**
   * Runs `work` holding the write lock, and commits unless it throws or `keep` says no. Inside
   * another transaction it is a savepoint, which is on disk only once that one commits.
   */
  transact<Result>(work: () => Result, keep?: (result: Result) => boolean): Result;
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

  function transact<Result>(work: () => Result, keep?: (result: Result) => boolean): Result {
    const { begin, commit, undo } = db.inTransaction ? INNER : OUTER;
    let kept = false;
    sql(begin).run();
    try {
      const result = work();
      if (!keep || keep(result)) {
        sql(commit).run();
        kept = true;
      }
      return result;
    } finally {
      // After some faults, such as a full disk, SQLite has rolled everything back already.
      if (!kept && db.inTransaction) for (const step of undo) sql(step).run();
    }
  }

  return { sql, transact };
}
