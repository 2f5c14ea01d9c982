import type { LastingRefusal, Schedule } from '../engine/morning.js';
import type { Store } from './store.js';

/** A row of `morning_posts`, whose migration explains the columns. */
export interface StoredPost extends Omit<Schedule, 'zone'> {
  readonly serverId: string;
  readonly channelId: string | null;
  readonly roleId: string | null;
  /** The server's Discord language, which only an interaction tells. */
  readonly locale: string;
  readonly refusal: LastingRefusal | null;
  readonly dueAt: number | null;
  readonly sendingSince: number | null;
  readonly attempts: number;
}

const POST = `SELECT server_id serverId, channel_id channelId, hour, role_id roleId, locale, since,
  refusal, due_at dueAt, last_day lastDay, last_day_end lastDayEnd, sending_since sendingSince,
  attempts FROM morning_posts`;

export function findPost(store: Store, serverId: string): StoredPost | undefined {
  return store.sql<StoredPost>(`${POST} WHERE server_id = ?`).get(serverId);
}

/** A post that is in doubt comes first, since it can be asked for again only for a short time. */
export function findDuePost(store: Store, now: number): StoredPost | undefined {
  const due = store.sql<StoredPost>(
    `${POST} WHERE (sending_since IS NULL) = ? AND due_at <= ? ORDER BY due_at LIMIT 1`,
  );
  return due.get(0, now) ?? due.get(1, now);
}

export function savePost(store: Store, post: StoredPost): void {
  store
    .sql(`INSERT OR REPLACE INTO morning_posts (server_id, channel_id, hour, role_id, locale, since,
        refusal, due_at, last_day, last_day_end, sending_since, attempts)
      VALUES (@serverId, @channelId, @hour, @roleId, @locale, @since,
        @refusal, @dueAt, @lastDay, @lastDayEnd, @sendingSince, @attempts)`)
    .run(post);
}
