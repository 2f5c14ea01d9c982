import type { Ranking } from '../engine/standing.js';
import type { Store } from './store.js';

/** One leaderboard. `period` is a key from `periodKey`. */
export interface Table {
  readonly serverId: string;
  readonly period: string;
  readonly ranking: Ranking;
}

export interface Totals {
  readonly points: number;
  readonly wins: number;
  readonly guesses: number;
}

export interface Standing extends Totals {
  readonly playerId: string;
  /** What the table is ordered by. Equal merit shares a rank. */
  readonly merit: number;
}

// The daily ranks by puzzles solved, and then by fewest guesses.
const MERIT = `iif(@ranking = 'daily', wins * 1000000 - guesses, points)`;
const STANDING = `SELECT player_id playerId, points, wins, guesses, ${MERIT} merit`;
const IN_TABLE = `FROM standings
  WHERE server_id = @serverId AND period = @period AND ranking = @ranking`;
// SQLite tests conditions as they are written, so this costly one goes last.
const IS_RANKED = `wins > 0
  AND player_id NOT IN (SELECT player_id FROM unranked WHERE server_id = @serverId)`;

export function addToStanding(store: Store, table: Table, playerId: string, totals: Totals): void {
  store
    .sql(`INSERT INTO standings
      VALUES (@serverId, @period, @ranking, @playerId, @points, @wins, @guesses)
      ON CONFLICT DO UPDATE
      SET points = points + @points, wins = wins + @wins, guesses = guesses + @guesses`)
    .run({ playerId, ...table, ...totals });
}

/** Keeps the totals of those who are unranked now out of a period's tables for good. */
export function setUnrankedAside(store: Store, serverId: string, period: string): void {
  store
    .sql(`UPDATE standings SET period = period || '-unranked'
      WHERE server_id = @serverId AND period = @period
      AND player_id IN (SELECT player_id FROM unranked WHERE server_id = @serverId)`)
    .run({ serverId, period });
}

/** Every ranked player's merit, the highest first, so that a place is an index into it. */
export function listMerits(store: Store, table: Table): Float64Array {
  // For a large server, one text sorted here is several times as fast as rows sorted by SQLite.
  const merits = store.sql<string>(
    `SELECT json_group_array(${MERIT}) ${IN_TABLE} AND ${IS_RANKED}`,
  );
  return new Float64Array(JSON.parse(merits.pluck().get(table) ?? '[]')).sort().reverse();
}

/** The standings from place `from` up to place `to`, counted from 0. `merits` is the table's. */
export function listStandings(
  store: Store,
  table: Table,
  merits: Float64Array,
  from: number,
  to: number,
): Standing[] {
  const wanted = merits.subarray(from, to);
  const [most, least] = [wanted[0], wanted.at(-1)];
  if (most === undefined) return [];
  // Only these merits are sorted, but a tie can reach back over the first place wanted.
  return store
    .sql<Standing>(`${STANDING} ${IN_TABLE}
      AND ${MERIT} BETWEEN @least AND @most AND ${IS_RANKED}
      ORDER BY merit DESC, player_id LIMIT @limit OFFSET @skip`)
    .all({ least, most, limit: wanted.length, skip: from - merits.indexOf(most), ...table });
}

export function findStanding(store: Store, table: Table, playerId: string): Standing | undefined {
  return store
    .sql<Standing>(`${STANDING} ${IN_TABLE} AND player_id = @playerId AND ${IS_RANKED}`)
    .get({ ...table, playerId });
}
