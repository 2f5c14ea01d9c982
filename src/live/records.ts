import { isStorageFault } from '../store/database-faults.js';
import type { Store } from '../store/store.js';

/** Past this many the oldest is given up, and its message is no longer kept up to date. */
const MOST_UNSAVED = 10_000;

/** Stores what Discord has done with messages. That cannot be undone, so a failed write is kept. */
export interface Records {
  save(write: () => void): void;
  /** Tries the writes that the database has failed, and returns true once none is left. */
  catchUp(): boolean;
}

export function createRecords(store: Store): Records {
  const unsaved: (() => void)[] = [];

  function catchUp(): boolean {
    for (let write = unsaved.shift(); write; write = unsaved.shift()) {
      try {
        // A record that a power cut loses costs little, so this does not wait for the disk.
        store.transact(write, { outlasts: 'kill' });
      } catch (error) {
        if (!isStorageFault(error)) throw error;
        unsaved.unshift(write);
        return false;
      }
    }
    return true;
  }

  return {
    catchUp,
    save(write) {
      if (unsaved.push(write) > MOST_UNSAVED) unsaved.shift();
      catchUp();
    },
  };
}
