import type { Day } from '../engine/calendar.js';
import type { Store } from './store.js';

export interface DailyResult {
  readonly playerId: string;
  readonly solved: 0 | 1;
  readonly guesses: number;
  /** From 1. Equal guesses share a rank, and all who failed share the last. */
  readonly rank: number;
}

// The standings keep totals alone, so one day is read from its tries.
const RANKED_TRIES = `FROM entries e CROSS JOIN tries t USING (player_id, day)
  CROSS JOIN games g ON g.id = t.game_id
  WHERE e.server_id = @serverId
  AND e.player_id NOT IN (SELECT player_id FROM unranked WHERE server_id = @serverId)`;

function ranked(filter: string): string {
  return `SELECT *, rank() OVER (ORDER BY solved DESC, solved * guesses) rank FROM (
      SELECT e.player_id playerId, g.ending = 'won' solved, g.ended_at endedAt,
        (SELECT count(*) FROM moves WHERE game_id = g.id) guesses
      ${RANKED_TRIES} AND e.day = @day AND g.ending IS NOT NULL ${filter})
    ORDER BY rank, endedAt, playerId`;
}

/** The finished tries at a day's puzzle that count in a place, best first, without the unranked. */
export function dailyResults(store: Store, serverId: string, day: Day): DailyResult[] {
  return store.sql<DailyResult>(ranked('')).all({ serverId, day });
}

/** As `dailyResults`, were this player the only one. */
export function dailyResultsOf(
  store: Store,
  serverId: string,
  day: Day,
  playerId: string,
): DailyResult[] {
  return store
    .sql<DailyResult>(ranked('AND e.player_id = @playerId'))
    .all({ serverId, day, playerId });
}

/** The last date on which anyone ran `/daily` in a server. */
export function lastDayPlayed(store: Store, serverId: string): Day | null {
  const day = store.sql<Day | null>('SELECT max(day) FROM entries WHERE server_id = ?');
  return day.pluck().get(serverId) ?? null;
}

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
