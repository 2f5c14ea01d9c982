import { isStorageFault } from '../store/database-faults.js';
import { findName, renamePlayer } from '../store/players.js';
import type { Context } from './context.js';

/** Corrects the actor's stored name in this place. None is stored for someone who only looks. */
export function refreshName({ services: { store }, actor, place }: Context): void {
  const stored = findName(store, place.serverId, actor.id);
  if (stored === null || stored === actor.name) return;
  try {
    store.transact(() => renamePlayer(store, place.serverId, actor.id, actor.name), {
      outlasts: 'kill',
    });
  } catch (error) {
    // Looking must still work while the database cannot be written.
    if (!isStorageFault(error)) throw error;
  }
}
