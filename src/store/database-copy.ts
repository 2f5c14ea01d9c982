import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';

const PARTIAL_ENDING = /\.\d+\.partial(-journal|-wal|-shm)?$/;

/**
 * Writes a snapshot of the database to `target`, which appears only once it is complete and has
 * passed `check`. It uses VACUUM INTO, since SQLite's backup API would start again after each
 * commit by another connection.
 */
export function copyDatabase(
  db: Database.Database,
  target: string,
  check: (copy: string) => void,
): void {
  writeWhole(target, check, (partial) => db.prepare('VACUUM INTO ?').run(partial));
}

/**
 * Copies a stopped bot's database from a read-only disk, where SQLite cannot make its index of the
 * write-ahead log.
 */
export function copyClosedDatabase(
  path: string,
  target: string,
  check: (copy: string) => void,
): void {
  writeWhole(target, check, (partial) => {
    copyFileSync(path, partial);
    chmodSync(partial, 0o600);
    const copy = new Database(partial);
    try {
      copy.exec('PRAGMA journal_mode = DELETE; VACUUM');
    } finally {
      copy.close();
    }
  });
}

function writeWhole(
  target: string,
  check: (copy: string) => void,
  write: (partial: string) => void,
): void {
  removePartialCopies(target);
  const partial = `${target}.${process.pid}.partial`;
  // The copy holds the secret codes of open games, so only its owner may read it.
  const file = openSync(partial, 'w', 0o600);
  try {
    try {
      write(partial);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    check(partial);
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Removes what copies to `target` left behind when their processes were ended. */
export function removePartialCopies(target: string): void {
  const folder = dirname(target);
  if (!existsSync(folder)) return;
  for (const file of readdirSync(folder)) {
    if (PARTIAL_ENDING.test(file) && file.replace(PARTIAL_ENDING, '') === basename(target)) {
      rmSync(join(folder, file), { force: true });
    }
  }
}
