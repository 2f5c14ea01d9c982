import { certainUntil, type Rating } from '../engine/ratings.js';
import { chained, type Listing, listingOf } from './listing.js';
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
  /**
   * The rank, counted from 1. Uncertain ratings come after the others, and equal ones share a rank.
   */
  readonly rank: number;
  readonly rating: number;
  readonly uncertain: 0 | 1;
  readonly races: number;
}

const RATED = {
  columns: 'player_id playerId, round(rating) rating, @uncertain uncertain, races',
  rows: `FROM ratings WHERE server_id = @serverId AND (certain_until <= @now) = @uncertain`,
  rankBy: 'ratings.rating',
  ties: 'player_id',
};

export function ratedPlayers(store: Store, serverId: string, now: number): Listing<RatedPlayer> {
  const part = (uncertain: 0 | 1): Listing<RatedPlayer> =>
    listingOf(store, RATED, { serverId, now, uncertain });
  const certain = part(0);
  const above = certain.count();
  const all = chained([{ ...certain, count: () => above }, part(1)]);
  const placed = (row: RatedPlayer): RatedPlayer => ({
    ...row,
    rank: row.rank + row.uncertain * above,
  });
  return {
    count: all.count,
    page: (skip, limit) => all.page(skip, limit).map(placed),
    find(playerId) {
      const row = all.find(playerId);
      return row && placed(row);
    },
  };
}
