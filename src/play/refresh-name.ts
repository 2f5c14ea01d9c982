import { findName, renamePlayer } from '../store/players.js';
import { writeIfPossible } from './best-effort.js';
import type { Context } from './context.js';

/** Corrects the actor's stored name in this place. None is stored for someone who only looks. */
export function refreshName({ services: { store }, actor, place }: Context): void {
  const stored = findName(store, place.serverId, actor.id);
  if (stored === null || stored === actor.name) return;
  const rename = (): void => renamePlayer(store, place.serverId, actor.id, actor.name);
  writeIfPossible(() => store.transact(rename, { outlasts: 'kill' }));
}
