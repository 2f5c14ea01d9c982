import type { Ending } from '../engine/game.js';
import { revise } from './revisions.js';
import type { Store } from './store.js';

/** What a race did to a rating, in whole numbers, as it was announced. */
export interface RatingChange {
  readonly rating: number;
  readonly change: number;
  readonly uncertain: 0 | 1;
}

export type Racer = {
  readonly gameId: number;
  readonly playerId: string;
  readonly guesses: number;
  readonly done: Ending | null;
  readonly solvedInMs: number | null;
  /** Null until the race is settled, and then for someone who never guessed. */
  readonly place: number | null;
} & (RatingChange | { readonly rating: null });

/** In the order that they joined. */
export function racersOf(store: Store, raceId: number): Racer[] {
  return store
    .sql<Racer>(`SELECT game_id gameId, player_id playerId, done, place, rating,
        rating_change change, uncertain, iif(done = 'won', done_at - started_at, NULL) solvedInMs,
        (SELECT count(*) FROM moves WHERE game_id = games.id) guesses
      FROM racers JOIN games ON id = game_id WHERE race_id = ? ORDER BY game_id`)
    .all(raceId);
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

export function recordPlace(
  store: Store,
  gameId: number,
  place: number,
  rated: RatingChange | null,
): void {
  store
    .sql(`UPDATE racers SET place = @place, rating = @rating, rating_change = @change,
      uncertain = @uncertain WHERE game_id = @gameId`)
    .run({ rating: null, change: null, uncertain: null, ...rated, place, gameId });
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

export interface HeadToHead {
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
