import { createHmac, randomBytes } from 'node:crypto';
import type { Store } from './store.js';

/** What deleting one's data must not undo: a try at a puzzle, an entry in a race, or an unranking. */
export interface Hold {
  readonly kind: 'puzzle' | 'race' | 'unranked';
  /** The puzzle's day, the race's id or the server's id. */
  readonly scope: string;
}

/** The hash covers the scope too, so that two holds on the same player cannot be linked. */
function hashOf(store: Store, { kind, scope }: Hold, playerId: string): string {
  const secret = store.sql<string>('SELECT secret FROM hash_key').pluck().get() as string;
  return createHmac('sha256', secret).update(`${kind} ${scope} ${playerId}`).digest('hex');
}

export function insertHold(
  store: Store,
  hold: Hold & { readonly serverId: string | null; readonly expiresAt: number | null },
  playerId: string,
): void {
  store
    .sql('INSERT OR IGNORE INTO hash_key (id, secret) VALUES (1, ?)')
    .run(randomBytes(32).toString('hex'));
  store
    .sql(`INSERT OR IGNORE INTO holds (kind, scope, hash, server_id, expires_at)
      VALUES (@kind, @scope, @hash, @serverId, @expiresAt)`)
    .run({ ...hold, hash: hashOf(store, hold, playerId) });
}

export function hashesHeld(store: Store, hold: Hold): string[] {
  const hashes = store.sql<string>('SELECT hash FROM holds WHERE kind = @kind AND scope = @scope');
  return hashes.pluck().all(hold);
}

/** The player's hash, if this hold applies to them. */
export function findHold(store: Store, hold: Hold, playerId: string): string | undefined {
  const any = store.sql('SELECT 1 FROM holds WHERE kind = @kind AND scope = @scope');
  if (!any.get(hold)) return undefined;
  return store
    .sql<string>('SELECT hash FROM holds WHERE kind = @kind AND scope = @scope AND hash = @hash')
    .pluck()
    .get({ ...hold, hash: hashOf(store, hold, playerId) });
}

/** Removes the hold from the player with this hash, or from everybody if no hash is given. */
export function liftHold(store: Store, hold: Hold, hash: string | null = null): void {
  store
    .sql('DELETE FROM holds WHERE kind = @kind AND scope = @scope AND hash = coalesce(@hash, hash)')
    .run({ ...hold, hash });
}

export function pruneHolds(store: Store, now: number): number {
  return store.sql('DELETE FROM holds WHERE expires_at <= ? LIMIT 500').run(now).changes;
}
