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
}

const POST = `SELECT server_id serverId, channel_id channelId, hour, role_id roleId, locale, since,
  refusal, due_at dueAt, last_day lastDay, last_day_end lastDayEnd FROM morning_posts`;

export function findPost(store: Store, serverId: string): StoredPost | undefined {
  return store.sql<StoredPost>(`${POST} WHERE server_id = ?`).get(serverId);
}

export function findDuePosts(store: Store, now: number, most: number): StoredPost[] {
  return store.sql<StoredPost>(`${POST} WHERE due_at <= ? ORDER BY due_at LIMIT ?`).all(now, most);
}

export function savePost(store: Store, post: StoredPost): void {
  store
    .sql(`INSERT OR REPLACE INTO morning_posts (server_id, channel_id, hour, role_id, locale, since,
        refusal, due_at, last_day, last_day_end)
      VALUES (@serverId, @channelId, @hour, @roleId, @locale, @since,
        @refusal, @dueAt, @lastDay, @lastDayEnd)`)
    .run(post);
}
