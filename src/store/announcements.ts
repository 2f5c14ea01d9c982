import type { Day } from '../engine/calendar.js';
import type { Store } from './store.js';

/** A race's ending, or a server's morning post of one day. */
export type NewAnnouncement = {
  readonly serverId: string;
  /** When to try it next. */
  readonly dueAt: number;
  /** From then on it is out of date, and is not sent. */
  readonly expiresAt: number;
} & (
  | { readonly raceId: number; readonly day: null }
  | { readonly raceId: null; readonly day: Day }
);

export type Announcement = NewAnnouncement & { readonly id: number; readonly attempts: number };

/** Call it in the transaction that gives cause for the post. */
export function insertAnnouncement(store: Store, announcement: NewAnnouncement): void {
  store
    .sql(`INSERT INTO announcements (server_id, race_id, day, due_at, expires_at)
      VALUES (@serverId, @raceId, @day, @dueAt, @expiresAt)`)
    .run(announcement);
}

/** Of those that are due, the one that goes out of date first. So a race never waits for mornings. */
export function findDueAnnouncement(store: Store, now: number): Announcement | undefined {
  return store
    .sql<Announcement>(`SELECT id, server_id serverId, race_id raceId, day, due_at dueAt,
        expires_at expiresAt, attempts
      FROM announcements WHERE min(due_at, expires_at) <= ? ORDER BY expires_at, id LIMIT 1`)
    .get(now);
}

export function isBeingAnnounced(store: Store, raceId: number): boolean {
  return store.sql('SELECT 1 FROM announcements WHERE race_id = ?').get(raceId) !== undefined;
}

export function postponeAnnouncement(
  store: Store,
  { id, attempts }: Announcement,
  dueAt: number,
): void {
  store
    .sql('UPDATE announcements SET due_at = ?, attempts = ? WHERE id = ?')
    .run(dueAt, attempts, id);
}

export function deleteAnnouncement(store: Store, id: number): void {
  store.sql('DELETE FROM announcements WHERE id = ?').run(id);
}
