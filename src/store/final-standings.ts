import { IS_RANKED, type Listing } from './listing.js';
import type { Standing, StandingsKey } from './standings.js';
import type { Store } from './store.js';

export function isFinal(store: Store, serverId: string, period: string): boolean {
  const row = store.sql('SELECT 1 FROM final_periods WHERE server_id = ? AND period = ?');
  return row.get(serverId, period) !== undefined;
}

/** Stores a period's boards as they stand, for good. A second call changes nothing. */
export function makeFinal(store: Store, serverId: string, period: string): void {
  const mark = store.sql('INSERT OR IGNORE INTO final_periods (server_id, period) VALUES (?, ?)');
  if (mark.run(serverId, period).changes === 0) return;
  store
    .sql(`INSERT INTO final_standings (server_id, period, ranking, position, rank, player_id, points,
        wins, guesses)
      SELECT server_id, period, ranking,
        row_number() OVER (PARTITION BY ranking ORDER BY merit DESC, player_id),
        rank() OVER (PARTITION BY ranking ORDER BY merit DESC), player_id, merit, wins, guesses
      FROM standings WHERE server_id = @serverId AND period = @period AND wins > 0 AND ${IS_RANKED}`)
    .run({ serverId, period });
}

const COLUMNS = 'player_id playerId, rank, points, wins, guesses';
const OF_BOARD = 'server_id = @serverId AND period = @period AND ranking = @ranking';

export function finalStandings(store: Store, key: StandingsKey): Listing<Standing> {
  const last = store.sql<number>(`SELECT max(position) FROM final_standings WHERE ${OF_BOARD}`);
  const page = store.sql<Standing>(`SELECT ${COLUMNS} FROM final_standings
    WHERE ${OF_BOARD} AND position > @skip ORDER BY position LIMIT @limit`);
  const own = store.sql<Standing>(`SELECT ${COLUMNS} FROM final_standings
    INDEXED BY final_standings_by_player WHERE player_id = @playerId AND ${OF_BOARD}`);
  return {
    count: () => last.pluck().get(key) ?? 0,
    page: (skip, limit) => page.all({ ...key, skip, limit }),
    find: (playerId) => own.get({ ...key, playerId }),
  };
}

/** The first three places, with how many share each. A tie for a place leaves the next one empty. */
export function podiumPlaces(
  store: Store,
  key: StandingsKey,
): { rank: number; points: number; count: number }[] {
  return store
    .sql<{ rank: number; points: number; count: number }>(`SELECT rank, points, count(*) count
      FROM final_standings WHERE ${OF_BOARD} AND rank <= 3 GROUP BY rank ORDER BY rank`)
    .all(key);
}

/** Those in first place who have kept their data, and have not been taken off the rankings since. */
export function rankedWinners(store: Store, key: StandingsKey): string[] {
  return store
    .sql<string>(`SELECT player_id FROM final_standings
      WHERE ${OF_BOARD} AND rank = 1 AND player_id NOT NULL AND ${IS_RANKED} ORDER BY position`)
    .pluck()
    .all(key);
}

/** How many share first place. */
export function countWinners(store: Store, key: StandingsKey): number {
  const count = `SELECT count(*) FROM final_standings WHERE ${OF_BOARD} AND rank = 1`;
  return store.sql<number>(count).pluck().get(key) ?? 0;
}
