import type { Day } from '../engine/calendar.js';
import { revise } from './revisions.js';
import type { Store } from './store.js';

const DAYS_A_BATCH = 500;

/** One date in one server, which its morning post shows. */
interface ServerDay {
  readonly id: number;
  readonly serverId: string;
  readonly day: Day;
  readonly editedAt: number | null;
}

const DAY = 'SELECT id, server_id serverId, day, edited_at editedAt FROM server_days';

export function insertServerDay(store: Store, serverId: string, day: Day, expiresAt: number): void {
  store
    .sql('INSERT OR IGNORE INTO server_days (server_id, day, expires_at) VALUES (?, ?, ?)')
    .run(serverId, day, expiresAt);
}

export function findServerDay(store: Store, id: number): ServerDay | undefined {
  return store.sql<ServerDay>(`${DAY} WHERE id = ?`).get(id);
}

export function serverDayOn(store: Store, serverId: string, day: Day): ServerDay | undefined {
  return store.sql<ServerDay>(`${DAY} WHERE server_id = ? AND day = ?`).get(serverId, day);
}

export function noteEdit(store: Store, id: number, now: number): void {
  store.sql('UPDATE server_days SET edited_at = ? WHERE id = ?').run(now, id);
}

/**
 * Marks a server's morning posts to be redrawn. Given a puzzle's date, it marks only the two posts
 * that list that puzzle.
 */
export function reviseServerDays(store: Store, serverId: string, puzzle: Day | null = null): void {
  const ids = store.sql<number>(`SELECT id FROM server_days
    WHERE server_id = @serverId AND (@puzzle IS NULL OR day IN (@puzzle, date(@puzzle, '+1 day')))`);
  for (const id of ids.pluck().all({ serverId, puzzle })) revise(store, { kind: 'day', id });
}

export function pruneServerDays(store: Store, now: number): number {
  const prune = store.sql('DELETE FROM server_days WHERE expires_at <= ? LIMIT ?');
  return prune.run(now, DAYS_A_BATCH).changes;
}
