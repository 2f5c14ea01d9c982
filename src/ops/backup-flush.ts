import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const FLUSH_EVERY_MS = 50;

async function flushPartialCopies(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (!name.endsWith('.partial')) continue;
    const file = await open(join(folder, name), 'r+');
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
    // The folder or the file may not be there yet, or any more. The copier reports real faults.
    await flushPartialCopies(folder).catch(() => {});
  }
}
