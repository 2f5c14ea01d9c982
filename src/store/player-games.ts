import type { Store } from './store.js';

/** A batch of either size takes a few milliseconds, after which other players have their turn. */
export const GAMES_A_BATCH = 100;
export const ROWS_A_BATCH = 500;

export const THESE_GAMES = '(SELECT value FROM json_each(@games))';

// Everyone who started or played a finished game has a result in it, so with these two all of a
// player's games are found without an index on every column that can name them.
export const OPEN_GAMES = `SELECT id FROM games g INDEXED BY one_open_game_a_channel
  WHERE ending IS NULL AND (@player IN (starter_id, maker_id, sole_id)
    OR EXISTS (SELECT 1 FROM moves WHERE game_id = g.id AND player_id = @player))`;
export const ENDED_GAMES = 'SELECT id FROM games WHERE ended_by = @player';

export function gameIds(store: Store, query: string, values: object): number[] {
  return store.sql<number>(query).pluck().all(values);
}
