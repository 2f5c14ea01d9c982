import { INVITATION_LIFE_MS } from './challenges.js';
import { prunePanels } from './panels.js';
import type { Store } from './store.js';

/** Four times the life of an interaction's token, after which Discord has nothing to repeat. */
const EFFECT_LIFE_MS = 3_600_000;
const REMOVAL_GRACE_MS = 30 * 86_400_000;
const EFFECTS_A_BATCH = 2000;
const GAMES_A_BATCH = 200;
const SERVER_TABLES = [
  'standings',
  'seasons',
  'unranked',
  'invitations',
  'entries',
  'panels',
  'names',
];

/** Deletes one batch of old interaction ids, invitations and panels, and says how many. */
export function pruneEffects(store: Store, now: number): number {
  // Interaction ids rise with time, so only the lowest need looking at.
  const effects = store.sql(`DELETE FROM effects WHERE interaction_id IN (
    SELECT interaction_id FROM (SELECT * FROM effects ORDER BY interaction_id LIMIT ?)
    WHERE applied_at < ?)`);
  const invitations = store.sql('DELETE FROM invitations WHERE sent_at <= ?');
  return store.transact(
    () =>
      effects.run(EFFECTS_A_BATCH, now - EFFECT_LIFE_MS).changes +
      invitations.run(now - INVITATION_LIFE_MS).changes +
      prunePanels(store, now),
  );
}

/** The list must be whole: a server that it once held and now lacks starts its 30 days. */
export function recordServerList(store: Store, serverIds: readonly string[], now: number): void {
  const ids = JSON.stringify(serverIds);
  store.transact(() => {
    store
      .sql(`INSERT INTO servers (id, listed) SELECT value, 1 FROM json_each(?) WHERE true
        ON CONFLICT DO UPDATE SET listed = 1, gone_since = NULL
        WHERE NOT listed OR gone_since IS NOT NULL`)
      .run(ids);
    store
      .sql(`UPDATE servers SET gone_since = ?
        WHERE listed AND gone_since IS NULL AND id NOT IN (SELECT value FROM json_each(?))`)
      .run(now, ids);
  });
}

/** A server that is missing from the list but still plays starts its 30 days again. */
export function recordHeardFrom(store: Store, serverId: string, now: number): void {
  store
    .sql('UPDATE servers SET gone_since = ? WHERE id = ? AND gone_since IS NOT NULL')
    .run(now, serverId);
}

/** Deletes one batch of a removed server's data. Zero means that none is left. */
export function purgeRemovedServers(store: Store, now: number): number {
  return store.transact(() => {
    const id = store
      .sql<string>('SELECT id FROM servers WHERE gone_since <= ? LIMIT 1')
      .pluck()
      .get(now - REMOVAL_GRACE_MS);
    if (id === undefined) return 0;
    const games = store
      .sql('DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server_id = ? LIMIT ?)')
      .run(id, GAMES_A_BATCH).changes;
    if (games > 0) return games;
    for (const table of SERVER_TABLES)
      store.sql(`DELETE FROM ${table} WHERE server_id = ?`).run(id);
    return store.sql('DELETE FROM servers WHERE id = ?').run(id).changes;
  });
}
