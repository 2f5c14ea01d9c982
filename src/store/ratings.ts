import type { Rating } from '../engine/ratings.js';
import { certainUntil } from '../engine/ratings.js';
import type { Store } from './store.js';

export function findRating(store: Store, serverId: string, playerId: string): Rating | null {
  const rating = store.sql<Rating>(`SELECT rating, deviation, volatility, rated_at ratedAt
    FROM ratings WHERE server_id = ? AND player_id = ?`);
  return rating.get(serverId, playerId) ?? null;
}

/** Stores the rating that one more race has led to. */
export function saveRating(store: Store, serverId: string, playerId: string, rating: Rating): void {
  store
    .sql(`INSERT INTO ratings (server_id, player_id, rating, deviation, volatility, rated_at,
        certain_until, races)
      VALUES (@serverId, @playerId, @rating, @deviation, @volatility, @ratedAt, @until, 1)
      ON CONFLICT DO UPDATE SET rating = @rating, deviation = @deviation, volatility = @volatility,
        rated_at = @ratedAt, certain_until = @until, races = races + 1`)
    .run({ ...rating, serverId, playerId, until: certainUntil(rating) });
}

export interface RatedPlayer {
  readonly playerId: string;
  /** From 1. Uncertain ratings come after the others, and equal ones share a rank. */
  readonly rank: number;
  readonly rating: number;
  readonly uncertain: 0 | 1;
  readonly races: number;
}

const RATED = `FROM ratings WHERE server_id = @serverId
  AND player_id NOT IN (SELECT player_id FROM unranked WHERE server_id = @serverId)`;
const RANKED = `SELECT player_id playerId, round(rating) rating, certain_until <= @now uncertain, races,
  rank() OVER (ORDER BY certain_until <= @now, round(rating) DESC) rank ${RATED}`;

export function countRated(store: Store, serverId: string): number {
  return store.sql<number>(`SELECT count(*) ${RATED}`).pluck().get({ serverId }) ?? 0;
}

export function listRated(
  store: Store,
  serverId: string,
  now: number,
  skip: number,
  limit: number,
): RatedPlayer[] {
  return store
    .sql<RatedPlayer>(`${RANKED} ORDER BY rank, player_id LIMIT @limit OFFSET @skip`)
    .all({ serverId, now, skip, limit });
}

export function findRated(
  store: Store,
  serverId: string,
  now: number,
  playerId: string,
): RatedPlayer | undefined {
  return store
    .sql<RatedPlayer>(`SELECT * FROM (${RANKED}) WHERE playerId = @playerId`)
    .get({ serverId, now, playerId });
}
