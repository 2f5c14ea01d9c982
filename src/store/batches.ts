import { setTimeout as sleep } from 'node:timers/promises';

/** The pause lets moves be stored between batches, even by another copy of the bot. */
const BETWEEN_BATCHES_MS = 20;

/** Runs `batch`, which is one short transaction, for as long as it says that there is more to do. */
export async function inBatches(batch: () => boolean, signal?: AbortSignal): Promise<void> {
  while (!signal?.aborted && batch()) await sleep(BETWEEN_BATCHES_MS);
}
