import type { Day } from '../engine/calendar.js';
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

/** The last date on which anyone ran `/daily` in a server. */
export function lastDayPlayed(store: Store, serverId: string): Day | null {
  const day = store.sql<Day | null>('SELECT max(day) FROM entries WHERE server_id = ?');
  return day.pluck().get(serverId) ?? null;
}

const RANKED_TRIES = `FROM entries e CROSS JOIN tries t USING (player_id, day)
  CROSS JOIN games g ON g.id = t.game_id
  WHERE e.server_id = @serverId
  AND e.player_id NOT IN (SELECT player_id FROM unranked WHERE server_id = @serverId)`;

export interface DayResult {
  readonly playerId: string;
  readonly ending: string | null;
  readonly guesses: number;
}

/** The ranked players' tries that count in a server on a date, in the order that they began. */
export function resultsOfDay(store: Store, serverId: string, day: Day): DayResult[] {
  return store
    .sql<DayResult>(`SELECT e.player_id playerId, ending,
        (SELECT count(*) FROM moves WHERE game_id = g.id) guesses
      ${RANKED_TRIES} AND e.day = @day ORDER BY g.id`)
    .all({ serverId, day });
}

/** How many dates in a row, up to this one, some ranked player has solved the puzzle. */
export function serverStreak(store: Store, serverId: string, day: Day): number {
  return store
    .sql<number>(`WITH RECURSIVE back (date) AS (VALUES (@day)
        UNION ALL SELECT date(back.date, '-1 day') FROM back
        WHERE EXISTS (SELECT 1 ${RANKED_TRIES} AND e.day = back.date AND ending = 'won'))
      SELECT count(*) - 1 FROM back`)
    .pluck()
    .get({ serverId, day }) as number;
}
