import type { Day } from '../engine/calendar.js';
import { MODES_WITH_CLUES } from '../engine/modes.js';
import type { Category } from '../engine/standing.js';
import type { Store } from './store.js';

export interface Result {
  readonly playerId: string;
  readonly endedAt: number;
  readonly gameId: number;
  /** Null for a game that belongs to no server. */
  readonly serverId: string | null;
  readonly season: number;
  readonly day: Day;
  readonly category: Category;
  /** A void result is neither a win nor a loss in statistics. */
  readonly outcome: 'won' | 'lost' | 'void';
  readonly guesses: number;
  readonly hinted: 0 | 1;
  readonly points: number;
  readonly gain: number;
}

const RESULT = `SELECT player_id playerId, ended_at endedAt, game_id gameId, server_id serverId,
  season, day, category, outcome, guesses, hinted, points, gain FROM results`;

/** A game of one answer has no move to review, and its win is no win in one guess. */
const OF_GUESSES = `category NOT IN (${MODES_WITH_CLUES.map((mode) => `'${mode}'`).join(', ')})`;

/** No change of time zone stretches one date over more than this. */
const LONGEST_DAY_MS = 3 * 86_400_000;

export function insertResult(store: Store, result: Result): void {
  store
    .sql(`INSERT INTO results (player_id, ended_at, game_id, server_id, season, day,
        category, outcome, guesses, hinted, points, gain, team)
      VALUES (@playerId, @endedAt, @gameId, @serverId, @season, @day,
        @category, @outcome, @guesses, @hinted, @points, @gain, @outcome != 'void' AND EXISTS (
          SELECT 1 FROM moves WHERE game_id = @gameId AND player_id IS NOT @playerId))`)
    .run(result);
}

export function resultsOfGame(store: Store, gameId: number): Result[] {
  return store.sql<Result>(`${RESULT} WHERE game_id = ? ORDER BY points DESC`).all(gameId);
}

/** The player's `nth` best stored result on this one's day and server, in one season or in any. */
export function nthBestOfDay(
  store: Store,
  result: Result,
  nth: number,
  season: number | null,
): Result | undefined {
  const { playerId, serverId, day, endedAt } = result;

  return store
    .sql<Result>(`${RESULT} WHERE player_id = @playerId AND ended_at > @since
        AND server_id = @serverId AND day = @day AND points > 0
        AND (@season IS NULL OR season = @season)
      ORDER BY points DESC, ended_at, game_id LIMIT 1 OFFSET @nth - 1`)
    .get({ playerId, serverId, day, season, since: endedAt - LONGEST_DAY_MS, nth });
}

export function hasFinished(store: Store, playerId: string, games: number): boolean {
  const nth = store.sql(
    "SELECT 1 FROM results WHERE player_id = ? AND outcome != 'void' LIMIT 1 OFFSET ?",
  );
  return nth.get(playerId, games - 1) !== undefined;
}

export function lastPlayedGameId(store: Store, playerId: string): number | undefined {
  return store
    .sql<number>(`SELECT game_id FROM results WHERE player_id = ? AND guesses > 0 AND ${OF_GUESSES}
      ORDER BY ended_at DESC, game_id DESC LIMIT 1`)
    .pluck()
    .get(playerId);
}

export function lastFinishedGameId(store: Store, playerId: string): number | undefined {
  return store
    .sql<number>(`SELECT game_id FROM results WHERE player_id = ? AND ${OF_GUESSES}
      ORDER BY ended_at DESC, game_id DESC LIMIT 1`)
    .pluck()
    .get(playerId);
}

export interface Decided {
  readonly category: Category;
  /** The guesses that won it, or 0 for a loss. */
  readonly wonIn: number;
  /** Whether anyone else played a row of it. */
  readonly team: 0 | 1;
}

/** A player's wins and losses in a server, oldest first, with the dailies that count there. */
export function decidedGames(store: Store, serverId: string, playerId: string): Decided[] {
  // A row and an object for each of 50,000 games would hold everyone up, and few of them differ.
  const kinds = new Map<string, Decided>();
  const decidedOf = (text: string): Decided => {
    const [category, wonIn, team] = text.split(' ');
    const decided = { category, wonIn: Number(wonIn), team: Number(team) } as Decided;
    kinds.set(text, decided);
    return decided;
  };
  const games = store
    .sql<string | null>(`SELECT group_concat(game) FROM (
      SELECT category || ' ' || iif(outcome = 'won', guesses, 0) || ' ' || team game FROM results r
      WHERE player_id = @playerId AND outcome != 'void' AND ${OF_GUESSES}
        AND (server_id = @serverId OR EXISTS (
        SELECT 1 FROM tries JOIN entries e USING (player_id, day)
        WHERE game_id = r.game_id AND e.server_id = @serverId))
      ORDER BY ended_at, game_id)`)
    .pluck()
    .get({ serverId, playerId });
  return games?.split(',').map((text) => kinds.get(text) ?? decidedOf(text)) ?? [];
}
