import { INVITATION_LIFE_MS } from './challenges.js';
import { pruneHolders } from './champions.js';
import { pruneDeletions } from './deletions.js';
import { pruneHolds } from './holds.js';
import { pruneMessages } from './live-messages.js';
import { prunePanels } from './panels.js';
import { pruneServerDays } from './server-days.js';
import { DIRECT, type Store } from './store.js';

/**
 * An interaction's id is kept for four times the life of its token, by when Discord can no longer
 * repeat it.
 */
const EFFECT_LIFE_MS = 3_600_000;
const REMOVAL_GRACE_MS = 30 * 86_400_000;
/**
 * A place that was never on the bot's list of servers gives no sign when the bot is removed, so its
 * data goes after this long without use.
 */
const SILENCE_GRACE_MS = 365 * 86_400_000;
const EFFECTS_A_BATCH = 2000;
const SERVERS_A_BATCH = 500;
const MAY_BE_MISSED = `coalesce(listed_by, '') IN ('', @application)`;

/**
 * The tables that hold a server's data, with how many rows make a batch. The batch of games is
 * smaller, since their moves are deleted with them.
 */
const SERVER_TABLES: Readonly<Record<string, number>> = {
  morning_posts: 500,
  server_days: 500,
  champion_roles: 500,
  champions: 500,
  night_schedules: 500,
  nights: 500,
  announcements: 500,
  live_messages: 500,
  games: 100,
  tournaments: 500,
  races: 500,
  ratings: 500,
  standings: 500,
  final_standings: 500,
  final_periods: 500,
  streak_days: 500,
  holds: 500,
  seasons: 500,
  unranked: 500,
  invitations: 500,
  entries: 500,
  panels: 500,
  names: 500,
};

/**
 * Every place that has been played in appears in one of these tables, each of which has an index on
 * `server_id`.
 */
export const PLACE_TABLES = ['games', 'races', 'names'] as const;

/** Deletes one batch of each kind of record that has expired, and returns how many in all. */
export function pruneExpired(store: Store, now: number): number {
  // Interaction ids rise with time, so only the lowest need looking at.
  const effects = store.sql(`DELETE FROM effects WHERE interaction_id IN (
    SELECT interaction_id FROM (SELECT * FROM effects ORDER BY interaction_id LIMIT ?)
    WHERE applied_at < ?)`);
  const invitations = store.sql('DELETE FROM invitations WHERE sent_at <= ?');
  return store.transact(
    () =>
      effects.run(EFFECTS_A_BATCH, now - EFFECT_LIFE_MS).changes +
      invitations.run(now - INVITATION_LIFE_MS).changes +
      prunePanels(store, now) +
      pruneDeletions(store, now) +
      pruneHolds(store, now) +
      pruneServerDays(store, now) +
      pruneHolders(store, now) +
      pruneMessages(store, now),
  );
}

/**
 * Gives the next batch of a table's places a row in `servers`, so that they are checked against
 * Discord's list too. Returns the last id, to pass as `after` next time, or nothing at the end.
 */
export function notePlaces(
  store: Store,
  table: (typeof PLACE_TABLES)[number],
  after: string,
): string | undefined {
  // One step down the index for each place, however many rows it has.
  const places = store.sql<string>(`WITH RECURSIVE places (id) AS (VALUES (@after)
      UNION ALL SELECT (SELECT min(server_id) FROM ${table} WHERE server_id > places.id)
      FROM places WHERE id IS NOT NULL LIMIT ${SERVERS_A_BATCH})
    SELECT id FROM places WHERE id > @after`);
  const note = store.sql(`INSERT OR IGNORE INTO servers (id)
    SELECT value FROM json_each(?) WHERE value != '${DIRECT}'`);
  return store.transact(() => {
    const ids = places.pluck().all({ after });
    note.run(JSON.stringify(ids));
    return ids.at(-1);
  });
}

/**
 * Records Discord's list of the bot's servers, which must be complete. A server that it lacks is
 * purged after 30 days, or after a year if it was never listed. One that another application listed
 * is left alone, since this may be the wrong token.
 */
export function recordServerList(
  store: Store,
  application: string,
  serverIds: readonly string[],
  now: number,
): void {
  const list = { application, ids: JSON.stringify(serverIds), now };
  store.transact(() => {
    store
      .sql(`INSERT INTO servers (id, listed, listed_by)
        SELECT value, 1, @application FROM json_each(@ids) WHERE true
        ON CONFLICT DO UPDATE SET listed = 1, listed_by = @application, gone_since = NULL
        WHERE listed_by IS NOT @application OR gone_since IS NOT NULL`)
      .run(list);
    store
      .sql(`UPDATE servers SET gone_since = @now
        WHERE gone_since IS NULL AND id != '${DIRECT}' AND ${MAY_BE_MISSED}
          AND id NOT IN (SELECT value FROM json_each(@ids))`)
      .run(list);
  });
}

/**
 * Restarts the wait before a purge, for a server that is missing from the list but is still
 * playing.
 */
export function recordHeardFrom(store: Store, serverId: string, now: number): void {
  store
    .sql('UPDATE servers SET gone_since = ? WHERE id = ? AND gone_since IS NOT NULL')
    .run(now, serverId);
}

/**
 * Deletes one batch of a removed server's data. Zero means that none is left. A purge that has
 * begun is finished whatever happens next, since half a history would have untrue rankings.
 */
export function purgeRemovedServers(store: Store, application: string, now: number): number {
  return store.transact(() => {
    const id = store
      .sql<string>(
        `SELECT id FROM servers WHERE purging
          OR (${MAY_BE_MISSED} AND gone_since <= iif(listed_by NOT NULL, @removed, @silent)) LIMIT 1`,
      )
      .pluck()
      .get({ application, removed: now - REMOVAL_GRACE_MS, silent: now - SILENCE_GRACE_MS });
    if (id === undefined) return 0;
    store.sql('UPDATE servers SET purging = 1 WHERE id = ? AND NOT purging').run(id);
    for (const [table, batch] of Object.entries(SERVER_TABLES)) {
      const { changes } = store
        .sql(`DELETE FROM ${table} WHERE server_id = ? LIMIT ?`)
        .run(id, batch);
      if (changes === batch) return changes;
    }
    return store.sql('DELETE FROM servers WHERE id = ?').run(id).changes;
  });
}
