import type { Store } from './store.js';

/** False where the interaction has had its effect already. */
export function claimEffect(store: Store, interactionId: string, now: number): boolean {
  const claim = store.sql(
    'INSERT OR IGNORE INTO effects (interaction_id, applied_at) VALUES (?, ?)',
  );
  return claim.run(interactionId, now).changes > 0;
}
