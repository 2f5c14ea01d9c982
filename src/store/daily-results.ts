import type { Day } from '../engine/calendar.js';
import { DAILY_SCORE } from '../engine/points.js';
import { IS_RANKED, type Listing, listingOf } from './listing.js';
import { reviseServerDays } from './server-days.js';
import type { Standing } from './standings.js';
import type { Store } from './store.js';

/** One player's try at a day's puzzle, in one of the servers where it counts. */
interface EntryKey {
  readonly playerId: string;
  readonly day: Day;
  readonly serverId: string;
}

export interface Entry {
  /** Null until a ranked try has ended, and 0 if it was not solved. */
  readonly score: number | null;
  /**
   * The season that the try counts in. Null for a try from a season that ended before this column
   * existed.
   */
  readonly season: number | null;
  readonly voided: 0 | 1;
}

const THE_ENTRY = 'player_id = @playerId AND day = @day AND server_id = @serverId';

export function findEntry(store: Store, key: EntryKey): Entry | undefined {
  return store.sql<Entry>(`SELECT score, season, voided FROM entries WHERE ${THE_ENTRY}`).get(key);
}

export function saveEntry(store: Store, key: EntryKey, entry: Entry, endedAt: number): void {
  store
    .sql(`UPDATE entries SET score = @score, season = @season, voided = @voided, ended_at = @endedAt
      WHERE ${THE_ENTRY}`)
    .run({ ...key, ...entry, endedAt });
  reviseServerDays(store, key.serverId, key.day);
}

const NOT_VOID = 'FROM entries WHERE server_id = @serverId AND NOT voided';
const FINISHED = `${NOT_VOID} AND day = @day AND score IS NOT NULL`;

/** The finished tries at a day's puzzle that count in a place. All who failed share the last rank. */
export function dailyResults(store: Store, serverId: string, day: Day): Listing<Standing> {
  const columns = `player_id playerId, score points, score > 0 wins,
    iif(score > 0, ${DAILY_SCORE} - score, 0) guesses`;
  const sql = { columns, rows: FINISHED, rankBy: 'score', ties: 'ended_at, voided, player_id' };
  return listingOf(store, sql, { serverId, day });
}

interface DayTotals {
  readonly players: number;
  readonly solved: number;
  /** The total guesses of all who solved it. */
  readonly guesses: number;
}

export function totalsOfDay(store: Store, serverId: string, day: Day): DayTotals {
  return store
    .sql<DayTotals>(`SELECT count(*) players, total(score > 0) solved,
      total(iif(score > 0, ${DAILY_SCORE} - score, 0)) guesses ${FINISHED} AND ${IS_RANKED}`)
    .get({ serverId, day }) as DayTotals;
}

/** The ranked players who have guessed at a day's puzzle and not finished, in the order that they began. */
export function stillPlaying(store: Store, serverId: string, day: Day): string[] {
  return store
    .sql<string>(`SELECT player_id FROM entries CROSS JOIN tries USING (player_id, day)
      CROSS JOIN games ON id = game_id
      WHERE entries.server_id = @serverId AND day = @day AND score IS NULL AND ending IS NULL
        AND ${IS_RANKED} AND EXISTS (SELECT 1 FROM moves WHERE game_id = id) ORDER BY id`)
    .pluck()
    .all({ serverId, day });
}

/** The dates and time zones of the tries that count in a place, from a date on. */
export function zonesSince(store: Store, serverId: string, day: Day): { day: Day; zone: string }[] {
  return store
    .sql<{ day: Day; zone: string }>(`SELECT DISTINCT day, zone
      FROM entries CROSS JOIN tries USING (player_id, day) WHERE server_id = ? AND day >= ?`)
    .all(serverId, day);
}

/** The last date on which anyone ran `/daily` in a server. */
export function lastDayPlayed(store: Store, serverId: string): Day | null {
  const day = store.sql<Day | null>('SELECT max(day) FROM entries WHERE server_id = ?');
  return day.pluck().get(serverId) ?? null;
}

/**
 * SQL that lists the dates of a server's streak, newest first, and then the date before it began.
 */
const STREAK = `WITH RECURSIVE back (date) AS (VALUES (@day)
  UNION ALL SELECT date(back.date, '-1 day') FROM back
  WHERE EXISTS (SELECT 1 FROM streak_days WHERE server_id = @serverId AND day = back.date)
    OR EXISTS (SELECT 1 ${NOT_VOID} AND ${IS_RANKED} AND day = back.date AND score > 0))`;

/** How many dates in a row, up to this one, some ranked player has solved the puzzle. */
export function serverStreak(store: Store, serverId: string, day: Day): number {
  const length = store.sql<number>(`${STREAK} SELECT count(*) - 1 FROM back`);
  return length.pluck().get({ serverId, day }) as number;
}

/**
 * Stores the days of a server's streak, so that they count even if their results are later voided
 * or deleted.
 */
export function makeStreakFinal(store: Store, serverId: string, day: Day): void {
  store
    .sql(`${STREAK} INSERT OR IGNORE INTO streak_days (server_id, day)
      SELECT @serverId, date FROM back WHERE date > (SELECT min(date) FROM back)`)
    .run({ serverId, day });
}
