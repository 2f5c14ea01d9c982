import type { Ranking } from '../engine/standing.js';
import { IS_RANKED, type Listing, listingOf } from './listing.js';
import type { Store } from './store.js';

/** Names one leaderboard. `period` is a key from `periodKey`. */
export interface StandingsKey {
  readonly serverId: string;
  readonly period: string;
  readonly ranking: Ranking;
}

interface Totals {
  readonly points: number;
  readonly wins: number;
  readonly guesses: number;
}

export interface Standing extends Omit<Totals, 'points'> {
  /** Null on a final board, for a player who has deleted their data. */
  readonly playerId: string | null;
  /** The rank, counted from 1. Players with equal points share a rank. */
  readonly rank: number;
  /** Null on a daily board that ended before puzzles had scores. */
  readonly points: number | null;
}

const OF_BOARD = `FROM standings
  WHERE server_id = @serverId AND period = @period AND ranking = @ranking AND wins > 0`;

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

/**
 * The players who have wins in a period but are off the rankings, and so would be left off its
 * final boards.
 */
export function unrankedWithResults(store: Store, serverId: string, period: string): string[] {
  return store
    .sql<string>(`SELECT DISTINCT player_id FROM standings
      WHERE server_id = @serverId AND period = @period AND wins > 0 AND NOT ${IS_RANKED}`)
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
      AND wins > 0 AND ${IS_RANKED}
      GROUP BY player_id ORDER BY max(points) DESC, max(wins) DESC, player_id`)
    .pluck()
    .all({ serverId, periods: JSON.stringify(periods), rankings: JSON.stringify(rankings) });
}

/** A leaderboard as its running totals have it. */
export function runningStandings(store: Store, key: StandingsKey): Listing<Standing> {
  const columns = 'player_id playerId, merit points, wins, guesses';
  return listingOf(store, { columns, rows: OF_BOARD, rankBy: 'merit', ties: 'player_id' }, key);
}
