import { randomBytes, randomUUID } from 'node:crypto';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseOperatorError, isOutOfRoom } from './database-faults.js';

export const MIB = 1024 * 1024;

/** What SQLite's write-ahead log grows to before it is folded into the file. */
const LOG_BYTES = 4 * MIB;

/** Throws unless `folder` has room for the database's log, and for `extraBytes` besides. */
export function requireRoom(folder: string, extraBytes: number): void {
  const needed = LOG_BYTES + extraBytes;
  if (hasRoomForLog(folder) && (extraBytes === 0 || freeBytes(folder) >= needed)) return;
  throw new DatabaseOperatorError(
    `The disk that holds ${folder} is too full for the database. Make at least ${Math.ceil(needed / MIB)} MiB free there, or raise this user's quota.`,
  );
}

/**
 * Tries writing a file of the log's size, since only a real write shows a quota. The bytes are
 * random, so that a disk that compresses cannot shrink them.
 */
function hasRoomForLog(folder: string): boolean {
  const trial = join(folder, `.mastermind-trial-${randomUUID()}`);
  try {
    writeFileSync(trial, randomBytes(LOG_BYTES), { flag: 'wx' });
    return true;
  } catch (error) {
    if (isOutOfRoom(error)) return false;
    throw error;
  } finally {
    rmSync(trial, { force: true });
  }
}

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}
