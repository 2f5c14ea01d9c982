import { claimWelcome } from '../store/players.js';
import type { Context } from './context.js';

/** Whoever has found the tutorial needs no pointer to it. */
export function noteTutorialOpened({ services: { store }, actor }: Context): void {
  store.transact(() => claimWelcome(store, actor.id), { outlasts: 'kill' });
}
