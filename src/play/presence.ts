import { recordHeardFrom } from '../store/retention.js';
import { serverSettings } from '../store/servers.js';
import { writeIfPossible } from './best-effort.js';
import type { Place, Services } from './context.js';

const HEARD_EVERY_MS = 60_000;

/** Records that a server is still using the bot, which keeps its data from being deleted. */
export function recordPresence({ store, clock }: Services, { serverId }: Place): void {
  const { goneSince } = serverSettings(store, serverId);
  if (goneSince === null || clock() - goneSince <= HEARD_EVERY_MS) return;
  writeIfPossible(() =>
    store.transact(() => recordHeardFrom(store, serverId, clock()), { outlasts: 'kill' }),
  );
}
