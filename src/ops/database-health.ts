import { type Connection, probeWrite } from '../store/database-care.js';
import { isCorruption } from '../store/database-faults.js';

/** A test write waits for the disk, so its result is reused for this long. */
const FRESH_MS = 1_000;

interface DatabaseHealth {
  isHealthy(): boolean;
  /**
   * Notes an error from elsewhere in the bot. A test write touches only one page, so it cannot find
   * damage in the others.
   */
  noteError(error: unknown): void;
}

export function watchDatabase(db: Connection, now: () => number = Date.now): DatabaseHealth {
  let corrupt = false;
  let last = { at: Number.NEGATIVE_INFINITY, writable: false };

  function isWritable(): boolean {
    try {
      probeWrite(db);
      return true;
    } catch {
      return false;
    }
  }

  return {
    isHealthy() {
      if (corrupt) return false;
      if (Math.abs(now() - last.at) >= FRESH_MS) last = { writable: isWritable(), at: now() };
      return last.writable;
    },
    noteError(error) {
      corrupt ||= isCorruption(error);
    },
  };
}
