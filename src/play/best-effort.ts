import { isStorageFault } from '../store/database-faults.js';

/** For a write that nobody asked for: looking must still work while the database cannot be written. */
export function writeIfPossible(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!isStorageFault(error)) throw error;
  }
}
