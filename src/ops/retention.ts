import { inBatches } from '../store/batches.js';
import {
  notePlaces,
  PLACE_TABLES,
  pruneExpired,
  purgeRemovedServers,
  recordServerList,
} from '../store/retention.js';
import type { Store } from '../store/store.js';
import type { Routine } from './routine.js';

const PRUNE_EVERY_MS = 30_000;
const EMPTY_LOG_EVERY_MS = 10 * 60_000;
const CHECK_SERVERS_EVERY_MS = 86_400_000;

export type Chore = Omit<Routine, 'failed'>;

export interface Housekeeping {
  readonly store: Store;
  readonly now: () => number;
  readonly signal: AbortSignal;
}

async function noteEveryPlace(store: Store, signal: AbortSignal): Promise<void> {
  for (const table of PLACE_TABLES) {
    let after = '';
    await inBatches(() => {
      after = notePlaces(store, table, after) ?? '';
      return after !== '';
    }, signal);
  }
}

export function pruning({ store, now, signal }: Housekeeping): Chore {
  return {
    everyMs: PRUNE_EVERY_MS,
    task: () => inBatches(() => pruneExpired(store, now()) > 0, signal),
  };
}

export function logEmptying(store: Store): Chore {
  return { everyMs: EMPTY_LOG_EVERY_MS, task: () => store.flushLog() };
}

/**
 * Deletes the data of servers that have removed the bot. It acts only on a complete, fresh list of
 * servers, so an outage is never mistaken for a removal.
 */
export function serverCheck(
  { store, now, signal }: Housekeeping,
  applicationId: string,
  fetchServerIds: () => Promise<readonly string[]>,
): Chore {
  return {
    everyMs: CHECK_SERVERS_EVERY_MS,
    async task() {
      const serverIds = await fetchServerIds();
      await noteEveryPlace(store, signal);
      signal.throwIfAborted();
      const checkedAt = now();
      recordServerList(store, applicationId, serverIds, checkedAt);
      await inBatches(() => purgeRemovedServers(store, applicationId, checkedAt) > 0, signal);
    },
  };
}
