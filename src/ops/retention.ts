import { setTimeout as sleep } from 'node:timers/promises';
import { flushLog } from '../store/privacy.js';
import { pruneEffects, purgeRemovedServers, recordServerList } from '../store/retention.js';
import type { Store } from '../store/store.js';
import type { Routine } from './routine.js';

const PRUNE_EVERY_MS = 30_000;
const EMPTY_LOG_EVERY_MS = 10 * 60_000;
const CHECK_SERVERS_EVERY_MS = 86_400_000;

/** Leaves room for moves between batches, those of another copy of the bot too. */
const BETWEEN_BATCHES_MS = 20;

export type Chore = Omit<Routine, 'failed'>;

export interface Housekeeping {
  readonly store: Store;
  readonly now: () => number;
  readonly signal: AbortSignal;
}

export async function inBatches(batch: () => number, signal: AbortSignal): Promise<void> {
  while (!signal.aborted && batch() > 0) await sleep(BETWEEN_BATCHES_MS);
}

export function pruning({ store, now, signal }: Housekeeping): Chore {
  return {
    everyMs: PRUNE_EVERY_MS,
    task: () => inBatches(() => pruneEffects(store, now()), signal),
  };
}

export function logEmptying(store: Store): Chore {
  return { everyMs: EMPTY_LOG_EVERY_MS, task: () => flushLog(store) };
}

/** Nothing is deleted unless a whole list has just come, so an outage is never a removal. */
export function serverCheck(
  { store, now, signal }: Housekeeping,
  fetchServerIds: () => Promise<readonly string[]>,
): Chore {
  return {
    everyMs: CHECK_SERVERS_EVERY_MS,
    async task() {
      const serverIds = await fetchServerIds();
      signal.throwIfAborted();
      const checkedAt = now();
      recordServerList(store, serverIds, checkedAt);
      await inBatches(() => purgeRemovedServers(store, checkedAt), signal);
    },
  };
}
