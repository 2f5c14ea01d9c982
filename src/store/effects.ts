import type { Store } from './store.js';

/** Records that an interaction is being applied. Returns false if it has been applied already. */
export function claimEffect(store: Store, interactionId: string, now: number): boolean {
  const claim = store.sql(
    'INSERT OR IGNORE INTO effects (interaction_id, applied_at) VALUES (?, ?)',
  );
  return claim.run(interactionId, now).changes > 0;
}
