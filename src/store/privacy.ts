import { DIRECT, type Store } from './store.js';

/** Each is some milliseconds of work, after which other players have their turn. */
export const GAMES_A_PIECE = 100;
export const ROWS_A_PIECE = 500;

const THESE_GAMES = '(SELECT value FROM json_each(@games))';

// Everyone who started or played a finished game has a result in it, so with these two all of a
// player's games are found without an index on every column that can name them.
const OPEN_GAMES = `SELECT id FROM games g INDEXED BY one_open_game_a_channel
  WHERE ending IS NULL AND (@player IN (starter_id, maker_id, sole_id)
    OR EXISTS (SELECT 1 FROM moves WHERE game_id = g.id AND player_id = @player))`;
const ENDED_GAMES = 'SELECT id FROM games WHERE ended_by = @player';

// A code is exported only once its game has ended, and no other player is named.
const EXPORTS_BY_GAME: Readonly<Record<string, string>> = {
  games: `SELECT id, mode, server_id, channel_id, pegs, colours, repeats, guesses, started_at,
      ending, ended_at, iif(ending IS NULL, NULL, code) code, starter_id IS @player started_by_you,
      sole_id IS @player for_you_alone, ended_by IS @player given_up_by_you
    FROM games WHERE id IN ${THESE_GAMES}`,
  moves: `SELECT game_id, turn, guess, black, white, played_at FROM moves JOIN games ON id = game_id
    WHERE game_id IN ${THESE_GAMES} AND @player = iif(channel_id IS NULL, sole_id, player_id)`,
  results: `SELECT game_id, server_id, season, day, category, outcome, guesses, hinted, points, gain,
      team
    FROM results INDEXED BY one_result_a_player
    WHERE game_id IN ${THESE_GAMES} AND player_id = @player`,
  racers: `SELECT game_id, race_id, done, done_at, place, rating, rating_change, uncertain FROM racers
    WHERE game_id IN ${THESE_GAMES} AND +player_id = @player`,
  rounds: `SELECT game_id, points, maker_id IS @player made_by_you FROM rounds
    WHERE game_id IN ${THESE_GAMES} AND @player IN (maker_id, opponent_id)`,
};

const EXPORTS: Readonly<Record<string, string>> = {
  settings: 'SELECT language, theme, size, pegs, welcomed FROM players WHERE id = @player',
  names: 'SELECT server_id, name FROM names WHERE player_id = @player',
  standings: `SELECT server_id, period, ranking, points, wins, guesses FROM standings
    WHERE player_id = @player`,
  ratings: `SELECT server_id, rating, deviation, volatility, rated_at, races FROM ratings
    WHERE player_id = @player`,
  races: `SELECT id, server_id, channel_id, level, started_at, deadline, ending FROM races
    WHERE starter_id = @player`,
  hints: 'SELECT game_id FROM hints WHERE player_id = @player',
  drafts: 'SELECT game_id, codes FROM drafts WHERE player_id = @player',
  solves: 'SELECT game_id, strategy, guess, black, white FROM solves WHERE player_id = @player',
  riddles: 'SELECT game_id, level, grade, clues FROM riddles WHERE player_id = @player',
  tries: 'SELECT day, game_id, zone FROM tries WHERE player_id = @player',
  entries: 'SELECT day, server_id FROM entries WHERE player_id = @player',
  invitations: `SELECT server_id, channel_id, level, sent_at, maker_id = @player sent_by_you
    FROM invitations WHERE @player IN (maker_id, opponent_id)`,
  unranked: 'SELECT server_id FROM unranked WHERE player_id = @player',
  panels: 'SELECT server_id, picks, picked_at FROM panels WHERE player_id = @player',
  erasures: 'SELECT asked_at FROM erasures WHERE player_id = @player',
};

const ERASURES_BY_GAME: readonly string[] = [
  // With their id gone, a racer who has seen keys could join again as somebody new.
  `UPDATE races SET revision = revision + 1, takes_entries = takes_entries AND NOT EXISTS (
      SELECT 1 FROM racers r JOIN moves USING (game_id) WHERE race_id = id AND r.player_id = @player)
    WHERE ending IS NULL AND id IN (SELECT race_id FROM racers WHERE game_id IN ${THESE_GAMES})`,
  `DELETE FROM games WHERE id IN ${THESE_GAMES} AND starter_id = @player
    AND (channel_id IS NULL OR server_id = '${DIRECT}')`,
  `UPDATE games SET starter_id = nullif(starter_id, @player), maker_id = nullif(maker_id, @player),
      sole_id = nullif(sole_id, @player), ended_by = nullif(ended_by, @player)
    WHERE id IN ${THESE_GAMES}`,
  `UPDATE moves SET player_id = NULL WHERE game_id IN ${THESE_GAMES} AND player_id = @player`,
  `UPDATE rounds SET maker_id = nullif(maker_id, @player), opponent_id = nullif(opponent_id, @player)
    WHERE game_id IN ${THESE_GAMES}`,
  `DELETE FROM results INDEXED BY one_result_a_player
    WHERE game_id IN ${THESE_GAMES} AND player_id = @player`,
];

const ERASURES: readonly string[] = [
  'DELETE FROM invitations WHERE @player IN (maker_id, opponent_id)',
  'DELETE FROM players WHERE id = @player',
  'UPDATE races SET starter_id = NULL WHERE starter_id = @player',
  ...['standings', 'ratings', 'hints', 'drafts', 'entries', 'unranked', 'panels', 'names'].map(
    (table) => `DELETE FROM ${table} WHERE player_id = @player`,
  ),
];

/** Some of a table's rows, or none. A table's pieces come one after another. */
export interface ExportPiece {
  readonly table: string;
  readonly rows: readonly unknown[];
}

function gameIds(store: Store, query: string, values: object): number[] {
  return store.sql<number>(query).pluck().all(values);
}

/** Yields between pages, and returns the ids in order. */
function* listGames(store: Store, player: string): Generator<null, number[]> {
  const page = store.sql<{ at: number; id: number }>(`SELECT ended_at at, game_id id FROM results
    WHERE player_id = @player AND (ended_at, game_id) > (@at, @id)
    ORDER BY ended_at, game_id LIMIT ${ROWS_A_PIECE}`);
  // The open games come first, so that one that ends meanwhile is not missed.
  const ids = new Set(gameIds(store, `${OPEN_GAMES} UNION ALL ${ENDED_GAMES}`, { player }));
  for (let last: object | undefined = { at: -1, id: 0 }; last; ) {
    yield null;
    const results = page.all({ player, ...last });
    for (const { id } of results) ids.add(id);
    last = results.at(-1);
  }
  return [...ids].sort((a, b) => a - b);
}

/** Reads a little at each step, and holds no lock between steps. Null is a step with nothing to show. */
export function* exportPlayer(store: Store, player: string): Generator<ExportPiece | null> {
  for (const [table, query] of Object.entries(EXPORTS)) {
    const page = store.sql<unknown>(`${query} LIMIT ${ROWS_A_PIECE} OFFSET @skip`);
    for (let skip = 0, isFull = true; isFull; skip += ROWS_A_PIECE) {
      const rows = page.all({ player, skip });
      isFull = rows.length === ROWS_A_PIECE;
      yield { table, rows };
    }
  }
  const ids = yield* listGames(store, player);
  for (const [table, query] of Object.entries(EXPORTS_BY_GAME)) {
    for (let from = 0; from === 0 || from < ids.length; from += GAMES_A_PIECE) {
      const games = JSON.stringify(ids.slice(from, from + GAMES_A_PIECE));
      yield { table, rows: store.sql<unknown>(query).all({ player, games }) };
    }
  }
}

export function beginErasure(store: Store, player: string, now: number): void {
  store.sql('INSERT OR IGNORE INTO erasures (player_id, asked_at) VALUES (?, ?)').run(player, now);
}

export function playersBeingErased(store: Store): string[] {
  return store.sql<string>('SELECT player_id FROM erasures ORDER BY asked_at').pluck().all();
}

/** Channels' open games that the player alone may play, or whose code they set. */
export function gamesRestingOn(store: Store, player: string, limit: number): number[] {
  const query = `SELECT id FROM games INDEXED BY one_open_game_a_channel
    WHERE ending IS NULL AND channel_id IS NOT NULL AND @player IN (maker_id, sole_id) LIMIT @limit`;
  return gameIds(store, query, { player, limit });
}

/** Deletes those that are private or in a DM, and takes the player's name off the others. */
function eraseGames(store: Store, player: string, query: string): number {
  const ids = gameIds(store, `${query} LIMIT ${GAMES_A_PIECE}`, { player });
  const games = JSON.stringify(ids);
  for (const erasure of ERASURES_BY_GAME) store.sql(erasure).run({ player, games });
  return ids.length;
}

/** Erases a batch of the player's finished games, and says whether that was the last. */
export function eraseFinishedGames(store: Store, player: string): boolean {
  const queries = ['SELECT game_id FROM results WHERE player_id = @player', ENDED_GAMES];
  return queries.every((query) => eraseGames(store, player, query) < GAMES_A_PIECE);
}

/** Erases a batch of all else, and says whether that was the last, which ends the erasure. */
export function eraseRest(store: Store, player: string): boolean {
  const isEmptied = (erasure: string): boolean =>
    store.sql(`${erasure} LIMIT ${ROWS_A_PIECE}`).run({ player }).changes < ROWS_A_PIECE;
  const isLast = eraseGames(store, player, OPEN_GAMES) < GAMES_A_PIECE && ERASURES.every(isEmptied);
  if (isLast) store.sql('DELETE FROM erasures WHERE player_id = ?').run(player);
  return isLast;
}
