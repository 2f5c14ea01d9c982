import type { Ranking } from '../engine/standing.js';
import type { Store } from './store.js';

/** Names one leaderboard. `period` is a key from `periodKey`. */
export interface StandingsKey {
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
  /** From 1. Equal merit shares a rank. */
  readonly rank: number;
  /** Set on a daily board from before scores, which goes by puzzles solved and has no points. */
  readonly bySolved: 0 | 1;
}

const TOTALS =
  'player_id playerId, iif(by_solved, 0, merit) points, wins, guesses, by_solved bySolved';

const UNRANKED = '(SELECT player_id FROM unranked WHERE server_id = @serverId)';

// An ended season stays as it was announced, so whoever is unranked later remains in it.
const RANKED = `FROM standings
  WHERE server_id = @serverId AND period = @period AND ranking = @ranking AND wins > 0
  AND (player_id NOT IN ${UNRANKED}
    OR @period IN (SELECT 's' || season FROM seasons WHERE server_id = @serverId))`;

export function addToStanding(
  store: Store,
  key: StandingsKey,
  playerId: string,
  totals: Totals,
): void {
  store
    .sql(`INSERT INTO standings (server_id, period, ranking, player_id, points, wins, guesses)
      VALUES (@serverId, @period, @ranking, @playerId, @points, @wins, @guesses)
      ON CONFLICT DO UPDATE
      SET points = points + @points, wins = wins + @wins, guesses = guesses + @guesses`)
    .run({ ...key, ...totals, playerId });
}

/** Keeps the totals of those who are unranked now out of a period's leaderboards for good. */
export function setUnrankedAside(store: Store, serverId: string, period: string): void {
  store
    .sql(`UPDATE standings SET period = period || '-unranked'
      WHERE server_id = @serverId AND period = @period
      AND player_id IN ${UNRANKED}`)
    .run({ serverId, period });
}

/** Those whom `setUnrankedAside` would cost something. */
export function unrankedWithResults(store: Store, serverId: string, period: string): string[] {
  return store
    .sql<string>(`SELECT DISTINCT player_id FROM standings
      WHERE server_id = @serverId AND period = @period AND wins > 0 AND player_id IN ${UNRANKED}`)
    .pluck()
    .all({ serverId, period });
}

/** Everyone on any of these leaderboards, by their most points on one. */
export function rankedPlayers(
  store: Store,
  serverId: string,
  periods: readonly string[],
  rankings: readonly Ranking[],
): string[] {
  return store
    .sql<string>(`SELECT player_id FROM standings
      WHERE server_id = @serverId AND period IN (SELECT value FROM json_each(@periods))
      AND ranking IN (SELECT value FROM json_each(@rankings))
      AND wins > 0 AND player_id NOT IN ${UNRANKED}
      GROUP BY player_id ORDER BY max(points) DESC, max(wins) DESC, player_id`)
    .pluck()
    .all({ serverId, periods: JSON.stringify(periods), rankings: JSON.stringify(rankings) });
}

export function countStandings(store: Store, key: StandingsKey): number {
  return store.sql<number>(`SELECT count(*) ${RANKED}`).pluck().get(key) ?? 0;
}

/** How many share first place. */
export function countLeaders(store: Store, key: StandingsKey): number {
  const leaders = `SELECT count(*) ${RANKED} AND merit = (SELECT max(merit) ${RANKED})`;
  return store.sql<number>(leaders).pluck().get(key) ?? 0;
}

export function listStandings(
  store: Store,
  key: StandingsKey,
  skip: number,
  limit: number,
): Standing[] {
  // Nobody below the page can change a rank on it, so only the rows down to it are ranked.
  return store
    .sql<Standing>(`SELECT ${TOTALS}, rank FROM (
        SELECT player_id, rank() OVER (ORDER BY merit DESC) rank
        FROM (SELECT player_id, merit ${RANKED} ORDER BY merit DESC, player_id LIMIT @skip + @limit)
        ORDER BY rank, player_id LIMIT @limit OFFSET @skip)
      JOIN standings USING (player_id)
      WHERE server_id = @serverId AND period = @period AND ranking = @ranking
      ORDER BY rank, player_id`)
    .all({ ...key, skip, limit });
}

export function findStanding(
  store: Store,
  key: StandingsKey,
  playerId: string,
): Standing | undefined {
  return store
    .sql<Standing>(`SELECT ${TOTALS},
        1 + (SELECT count(*) ${RANKED} AND merit > own.merit) rank
      FROM (SELECT * ${RANKED} AND player_id = @playerId) own`)
    .get({ ...key, playerId });
}
