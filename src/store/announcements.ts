import type { Subject } from '../engine/subject.js';
import type { Store } from './store.js';

/**
 * Each kind of announcement, with the kind of subject whose public message it replaces, if any. The
 * announcement's key is then that subject's id, and the old message is not edited while the new one
 * is being sent.
 */
const REPLACES = {
  ending: 'race',
  round: null,
  night: 'night',
  morning: null,
} as const satisfies Record<string, Subject['kind'] | null>;

export type AnnouncementKind = keyof typeof REPLACES;

interface NewAnnouncement {
  readonly serverId: string;
  readonly kind: AnnouncementKind;
  /** Which one of its kind it is in its server, such as a race's id or a date. */
  readonly key: string;
  /** When to try it next. */
  readonly dueAt: number;
  /** From then on it is out of date, and is not sent. */
  readonly expiresAt: number;
}

export type Announcement = NewAnnouncement & { readonly id: number; readonly attempts: number };

/** Queues a post. Call it in the same transaction as the change that the post announces. */
export function insertAnnouncement(store: Store, announcement: NewAnnouncement): void {
  store
    .sql(`INSERT INTO announcements (server_id, kind, key, due_at, expires_at)
      VALUES (@serverId, @kind, @key, @dueAt, @expiresAt)`)
    .run(announcement);
}

/**
 * The due announcement that expires first, so that a race's ending never waits behind the morning
 * posts.
 */
export function findDueAnnouncement(store: Store, now: number): Announcement | undefined {
  return store
    .sql<Announcement>(`SELECT id, server_id serverId, kind, key, due_at dueAt,
        expires_at expiresAt, attempts
      FROM announcements WHERE min(due_at, expires_at) <= ? ORDER BY expires_at, id LIMIT 1`)
    .get(now);
}

export function subjectReplacedBy({ kind, key }: NewAnnouncement): Subject | undefined {
  const replaced = REPLACES[kind];
  return replaced ? { kind: replaced, id: Number(key) } : undefined;
}

export function isBeingAnnounced(store: Store, subject: Subject): boolean {
  const find = store.sql('SELECT 1 FROM announcements WHERE kind = ? AND key = ?');
  return Object.entries(REPLACES).some(
    ([kind, replaced]) => replaced === subject.kind && find.get(kind, String(subject.id)),
  );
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
