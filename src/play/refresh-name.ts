import { findName, renamePlayer } from '../store/players.js';
import { writeIfPossible } from './best-effort.js';
import type { Context } from './context.js';

/** Updates the actor's stored name in this place. If they have none stored, it stores none. */
export function refreshName({ services: { store }, actor, place }: Context): void {
  const stored = findName(store, place.serverId, actor.id);
  if (stored === null || stored === actor.name) return;
  const rename = (): void => renamePlayer(store, place.serverId, actor.id, actor.name);
  writeIfPossible(() => store.transact(rename, { outlasts: 'kill' }));
}
