import type { Day } from '../engine/calendar.js';
import { MODES_WITH_CLUES } from '../engine/modes.js';
import { type Level, levelOf, type Rules } from '../engine/rules.js';
import type { Category } from '../engine/standing.js';
import { MOST_COLOURS } from '../engine/symbols.js';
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
  /** How many wins a day counted when this result was earned. */
  readonly cap: number;
  /**
   * Whether a moderator has struck the result off the boards. For a daily puzzle, `entries` holds
   * this instead.
   */
  readonly voided: 0 | 1;
}

const COLUMNS = `r.player_id playerId, r.ended_at endedAt, r.game_id gameId, r.server_id serverId,
  r.season, r.day, category, outcome, r.guesses, hinted, points, gain, cap, r.voided`;
const RESULT = `SELECT ${COLUMNS} FROM results r`;

/**
 * SQL that leaves out riddles. They take one answer, so they have no move to review, and a solved
 * one is not a win in one guess.
 */
const OF_GUESSES = `category NOT IN (${MODES_WITH_CLUES.map((mode) => `'${mode}'`).join(', ')})`;

/** No change of time zone stretches one date over more than this. */
const LONGEST_DAY_MS = 3 * 86_400_000;

export function insertResult(store: Store, result: Result): void {
  store
    .sql(`INSERT INTO results (player_id, ended_at, game_id, server_id, season, day,
        category, outcome, guesses, hinted, points, gain, cap, voided, team)
      VALUES (@playerId, @endedAt, @gameId, @serverId, @season, @day,
        @category, @outcome, @guesses, @hinted, @points, @gain, @cap, @voided,
        @outcome != 'void' AND EXISTS (
          SELECT 1 FROM moves WHERE game_id = @gameId AND player_id IS NOT @playerId))`)
    .run(result);
}

export function resultsOfGame(store: Store, gameId: number): Result[] {
  return store.sql<Result>(`${RESULT} WHERE game_id = ? ORDER BY points DESC`).all(gameId);
}

export function findResult(store: Store, gameId: number, playerId: string): Result | undefined {
  return store
    .sql<Result>(`${RESULT} INDEXED BY one_result_a_player WHERE game_id = ? AND player_id = ?`)
    .get(gameId, playerId);
}

export function updateResult(store: Store, result: Result): void {
  store
    .sql(`UPDATE results SET gain = @gain, voided = @voided
      WHERE player_id = @playerId AND ended_at = @endedAt AND game_id = @gameId`)
    .run(result);
}

export interface Win extends Result {
  readonly level: Level;
}

/** The player's results with points on this one's day and server, void ones too, oldest first. */
export function winsOfDay(store: Store, { playerId, serverId, day, endedAt }: Result): Win[] {
  return store
    .sql<Result & Record<keyof Rules | 'allowed', number>>(`
      SELECT ${COLUMNS}, pegs, colours, repeats, g.guesses allowed
      FROM results r CROSS JOIN games g ON id = game_id
      WHERE player_id = @playerId AND r.ended_at BETWEEN @endedAt - @span AND @endedAt + @span
        AND r.server_id = @serverId AND day = @day AND points > 0
      ORDER BY r.ended_at, game_id`)
    .all({ playerId, serverId, day, endedAt, span: LONGEST_DAY_MS })
    .flatMap(({ pegs, colours, repeats, allowed, ...result }) => {
      const level = levelOf({ pegs, colours, repeats: repeats === 1, guesses: allowed });
      return level ? { ...result, level } : [];
    });
}

/**
 * A player's wins and losses of these categories in a server, newest first. A daily is among them
 * if it counts there, and is void as it is there.
 */
export function recentResults(
  store: Store,
  where: { serverId: string; playerId: string; since: number },
  categories: readonly Category[],
): Result[] {
  return store
    .sql<Result & { voidedHere: 0 | 1 | null }>(`SELECT ${COLUMNS}, e.voided voidedHere
      FROM results r LEFT JOIN entries e ON r.server_id IS NULL AND e.player_id = r.player_id
        AND e.day = r.day AND e.server_id = @serverId AND e.score IS NOT NULL
      WHERE r.player_id = @playerId AND r.ended_at >= @since AND outcome != 'void'
        AND @serverId IN (r.server_id, e.server_id)
        AND category IN (SELECT value FROM json_each(@categories))
      ORDER BY r.ended_at DESC, game_id DESC`)
    .all({ ...where, categories: JSON.stringify(categories) })
    .map(({ voidedHere, ...result }) => ({ ...result, voided: voidedHere ?? result.voided }));
}

/** Bounds the search for a kind of board that a player with a long history has never met. */
const RECENT_GAMES = 100;

/**
 * Whether at least `games` of the player's recent games had the same kind of symbols as `like`:
 * colours or digits.
 */
export function hasFinished(store: Store, playerId: string, games: number, like: Rules): boolean {
  const nth = store.sql(`SELECT 1 FROM (
      SELECT game_id FROM results WHERE player_id = ? AND outcome != 'void'
      ORDER BY ended_at DESC LIMIT ${RECENT_GAMES}
    ) JOIN games ON id = game_id
    WHERE (colours > ${MOST_COLOURS}) = (? > ${MOST_COLOURS}) LIMIT 1 OFFSET ?`);
  return nth.get(playerId, like.colours, games - 1) !== undefined;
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
    .sql<number>(`SELECT game_id FROM results WHERE player_id = ?
      ORDER BY ended_at DESC, game_id DESC LIMIT 1`)
    .pluck()
    .get(playerId);
}

/** A player's finished games with a guess in them, of this server or of none, newest first. */
export function playedGames(
  store: Store,
  where: { serverId: string; playerId: string; most: number },
): Pick<Result, 'gameId' | 'day'>[] {
  return store
    .sql<Pick<Result, 'gameId' | 'day'>>(`SELECT game_id gameId, day FROM results
      WHERE player_id = @playerId AND guesses > 0 AND ${OF_GUESSES}
        AND (server_id = @serverId OR server_id IS NULL)
      ORDER BY ended_at DESC, game_id DESC LIMIT @most`)
    .all(where);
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
  // The games come back as one string, and equal ones share an object, since a row and an object
  // for each of 50,000 games would hold everyone up.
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
