import { open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { filesIn } from '../store/backup-files.js';

const FLUSH_EVERY_MS = 50;

async function flushPartialCopies(folder: string): Promise<void> {
  for (const path of filesIn(folder).filter((each) => each.endsWith('.partial'))) {
    const file = await open(path, 'r+');
    await file.datasync().finally(() => file.close());
  }
}

/**
 * Sends an unfinished backup to the disk a little at a time, until `copying` is over. The system
 * would otherwise write a large one out all at once, and every move's own sync would wait behind it.
 */
export async function flushWhile(copying: Promise<unknown>, folder: string): Promise<void> {
  const over = copying.then(() => true);
  while (!(await Promise.race([over, sleep(FLUSH_EVERY_MS, false)]))) {
    // The copy may have been finished and renamed meanwhile. The copier reports real faults.
    await flushPartialCopies(folder).catch(() => {});
  }
}
