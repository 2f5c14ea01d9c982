import type { Ending } from '../engine/game.js';
import type { Finisher, Reasons } from '../engine/ratings.js';
import { revise } from './revisions.js';
import type { Store } from './store.js';

/** What a race did to a rating, in whole numbers, as it was announced. */
interface RatingChange {
  readonly rating: number;
  readonly change: number;
  readonly uncertain: 0 | 1;
}

export type Racer = {
  readonly gameId: number;
  /** Null once they have deleted their data. Their board is then gone. */
  readonly playerId: string | null;
  readonly guesses: number;
  readonly done: Ending | null;
  readonly solvedInMs: number | null;
  /**
   * The racer's place. Null until the race is settled, and afterwards too if they never guessed or
   * nobody solved the code.
   */
  readonly place: number | null;
} & (RatingChange | { readonly rating: null });

/** A race's racers, in the order that they joined. */
export function racersOf(store: Store, raceId: number): Racer[] {
  return store
    .sql<Racer>(`SELECT game_id gameId, player_id playerId, done, place, rating,
          rating_change change, uncertain, iif(done = 'won', done_at - started_at, NULL) solvedInMs,
          (SELECT count(*) FROM moves WHERE game_id = games.id) guesses
        FROM racers JOIN games ON id = game_id WHERE race_id = @raceId
      UNION ALL SELECT id, NULL, done, place, NULL, NULL, NULL, solved_in_ms, guesses
        FROM former_racers WHERE race_id = @raceId
      ORDER BY 1`)
    .all({ raceId });
}

/**
 * The rating of a racer who deleted their data during a race, kept so that the others can be rated
 * against it.
 */
export function formerRival(
  store: Store,
  raceId: number,
  gameId: number,
): Pick<Finisher, 'before' | 'isRival'> {
  const rival = store.sql<string>('SELECT rival FROM former_racers WHERE race_id = ? AND id = ?');
  return JSON.parse(rival.pluck().get(raceId, gameId) as string);
}

/**
 * Why a racer's rating changed. Undefined if the race was not rated, or was rated before reasons
 * were stored.
 */
export function ratingReasons(store: Store, gameId: number): Reasons | undefined {
  return store
    .sql<Reasons>('SELECT field, expected, beaten FROM racers WHERE game_id = ? AND field NOT NULL')
    .get(gameId);
}

export function racerGameId(store: Store, raceId: number, playerId: string): number | undefined {
  return store
    .sql<number>('SELECT game_id FROM racers WHERE race_id = ? AND player_id = ?')
    .pluck()
    .get(raceId, playerId);
}

export function doneOf(store: Store, gameId: number): Ending | null {
  return store.sql<Ending>('SELECT done FROM racers WHERE game_id = ?').pluck().get(gameId) ?? null;
}

export function insertRacer(store: Store, raceId: number, playerId: string, gameId: number): void {
  store
    .sql('INSERT INTO racers (game_id, race_id, player_id) VALUES (?, ?, ?)')
    .run(gameId, raceId, playerId);
}

export function markDone(store: Store, gameId: number, done: Ending, now: number): void {
  store.sql('UPDATE racers SET done = ?, done_at = ? WHERE game_id = ?').run(done, now, gameId);
  revise(store, { kind: 'game', id: gameId });
}

export function recordPlace(store: Store, raceId: number, gameId: number, place: number): void {
  store.sql('UPDATE racers SET place = ? WHERE game_id = ?').run(place, gameId);
  store
    .sql('UPDATE former_racers SET place = ? WHERE race_id = ? AND id = ?')
    .run(place, raceId, gameId);
}

export function recordRating(store: Store, gameId: number, rated: RatingChange & Reasons): void {
  store
    .sql(`UPDATE racers SET rating = @rating, rating_change = @change, uncertain = @uncertain,
      field = @field, expected = @expected, beaten = @beaten WHERE game_id = @gameId`)
    .run({ ...rated, gameId });
}

/** A player's ratings after their latest races in a server, oldest first. */
export function ratingHistory(
  store: Store,
  serverId: string,
  playerId: string,
  most: number,
): number[] {
  return store
    .sql<number>(`SELECT rating FROM racers CROSS JOIN races ON id = race_id
      WHERE player_id = ? AND server_id = ? AND rating IS NOT NULL ORDER BY race_id DESC LIMIT ?`)
    .pluck()
    .all(playerId, serverId, most)
    .reverse();
}

interface HeadToHead {
  readonly ahead: number;
  readonly level: number;
  readonly behind: number;
}

/** How often one player placed above another, in the server's races that both were in. */
export function headToHead(
  store: Store,
  serverId: string,
  playerId: string,
  otherId: string,
): HeadToHead {
  const record =
    store.sql<HeadToHead>(`SELECT count(*) FILTER (WHERE own.place < other.place) ahead,
      count(*) FILTER (WHERE own.place = other.place) level,
      count(*) FILTER (WHERE own.place > other.place) behind
    FROM racers own CROSS JOIN racers other USING (race_id) CROSS JOIN races ON id = race_id
    WHERE own.player_id = ? AND other.player_id = ? AND server_id = ?`);
  return record.get(playerId, otherId, serverId) ?? { ahead: 0, level: 0, behind: 0 };
}
