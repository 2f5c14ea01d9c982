import { isStorageFault } from '../store/database-faults.js';

/**
 * Makes a write that the player did not ask for, and ignores a storage fault. Commands that only
 * read must still work while the database cannot be written.
 */
export function writeIfPossible(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!isStorageFault(error)) throw error;
  }
}
