import { isStorageFault } from '../store/database-faults.js';
import { recordHeardFrom } from '../store/retention.js';
import { serverSettings } from '../store/servers.js';
import type { Place, Services } from './context.js';

const HEARD_EVERY_MS = 60_000;

/** Notes that a server is not silent, which keeps its data from being deleted. */
export function recordPresence({ store, clock }: Services, { serverId }: Place): void {
  const { goneSince } = serverSettings(store, serverId);
  if (goneSince === null || clock() - goneSince <= HEARD_EVERY_MS) return;
  try {
    store.transact(() => recordHeardFrom(store, serverId, clock()), { outlasts: 'kill' });
  } catch (error) {
    // Looking at a board must still work while the database cannot be written.
    if (!isStorageFault(error)) throw error;
  }
}
