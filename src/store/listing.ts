import type { Store } from './store.js';

/** A leaderboard, read a page at a time. */
export interface Listing<Row> {
  count(): number;
  page(skip: number, limit: number): Row[];
  find(playerId: string): Row | undefined;
}

/** SQL that leaves out whoever is off the rankings of `@serverId`. */
export const IS_RANKED =
  'player_id NOT IN (SELECT player_id FROM unranked WHERE server_id = @serverId)';

/** The parts of a leaderboard's queries. An index must hold its rows in this order. */
interface ListingSql {
  readonly columns: string;
  /**
   * The query's FROM and WHERE clauses. They need not leave out the players who are off the
   * rankings.
   */
  readonly rows: string;
  /**
   * The expression to rank by, highest first. Values that round to the same whole number share a
   * rank.
   */
  readonly rankBy: string;
  readonly ties: string;
}

/**
 * Makes a listing that finds ranks by counting along the index, which is several times quicker than
 * SQL's rank().
 */
export function listingOf<Row extends { readonly rank: number }>(
  store: Store,
  { columns, rows, rankBy, ties }: ListingSql,
  values: object,
): Listing<Row> {
  type Unplaced = Row & { readonly shown: number };
  const select = `SELECT ${columns}, round(${rankBy}) shown ${rows} AND ${IS_RANKED}`;
  // Counting all and taking off the few unranked spares a look-up for each row.
  const count = (filter: string, more = {}): number =>
    store
      .sql<number>(`SELECT (SELECT count(*) ${rows} ${filter})
        - (SELECT total((SELECT 1 ${rows} ${filter} AND player_id = u.player_id))
          FROM unranked u WHERE u.server_id = @serverId)`)
      .pluck()
      .get({ ...values, ...more }) ?? 0;
  const rankOf = (row: Unplaced): number =>
    1 + count(`AND ${rankBy} >= @above`, { above: row.shown + 0.5 });
  return {
    count: () => count(''),
    page(skip, limit) {
      const page = store
        .sql<Unplaced>(`${select} ORDER BY ${rankBy} DESC, ${ties} LIMIT @limit OFFSET @skip`)
        .all({ ...values, skip, limit });
      let rank = 0;
      return page.map((row, index) => {
        if (index === 0) rank = rankOf(row);
        else if (row.shown !== page[index - 1]?.shown) rank = skip + index + 1;
        return { ...row, rank };
      });
    },
    find(playerId) {
      const own = store.sql<Unplaced>(`${select} AND player_id = @playerId`);
      const row = own.get({ ...values, playerId });
      return row && { ...row, rank: rankOf(row) };
    },
  };
}

/** Several listings, each below the one before. Their ranks are left as they are. */
export function chained<Row>(listings: readonly Listing<Row>[]): Listing<Row> {
  const counts = listings.map((listing) => listing.count());
  return {
    count: () => counts.reduce((sum, count) => sum + count, 0),
    page(skip, limit) {
      const rows: Row[] = [];
      let left = skip;
      for (const [index, count] of counts.entries()) {
        if (left < count) rows.push(...(listings[index]?.page(left, limit - rows.length) ?? []));
        left = Math.max(0, left - count);
      }
      return rows;
    },
    find: (playerId) => listings.map((listing) => listing.find(playerId)).find(Boolean),
  };
}
