import { asSeen, draftsAsSeen, type StoredDrafts } from './export-digits.js';
import {
  ENDED_GAMES,
  GAMES_A_BATCH,
  gameIds,
  OPEN_GAMES,
  ROWS_A_BATCH,
  THESE_GAMES,
} from './player-games.js';
import type { Store } from './store.js';

// A code is exported only once its game has ended, and no other player is named.
const EXPORTS_BY_GAME: Readonly<Record<string, string>> = {
  games: `SELECT id, mode, server_id, channel_id, pegs, colours, repeats, guesses, started_at,
      ending, ended_at, iif(ending IS NULL, NULL, ${asSeen('code')}) code,
      starter_id IS @player started_by_you, sole_id IS @player for_you_alone,
      ended_by IS @player given_up_by_you
    FROM games WHERE id IN ${THESE_GAMES}`,
  moves: `SELECT game_id, turn, ${asSeen('guess')} guess, black, white, played_at
    FROM moves JOIN games ON id = game_id
    WHERE game_id IN ${THESE_GAMES} AND @player = iif(channel_id IS NULL, sole_id, player_id)`,
  results: `SELECT game_id, server_id, season, day, category, outcome, guesses, hinted, points, gain,
      team, voided
    FROM results INDEXED BY one_result_a_player
    WHERE game_id IN ${THESE_GAMES} AND player_id = @player`,
  racers: `SELECT game_id, race_id, done, done_at, place, rating, rating_change, uncertain, field,
      expected, beaten FROM racers
    WHERE game_id IN ${THESE_GAMES} AND +player_id = @player`,
  rounds: `SELECT game_id, points, maker_id IS @player made_by_you FROM rounds
    WHERE game_id IN ${THESE_GAMES} AND @player IN (maker_id, opponent_id)`,
};

const EXPORTS: Readonly<Record<string, string>> = {
  settings: `SELECT language, theme, size, pegs, welcomed, way, knows_forms FROM players
    WHERE id = @player`,
  names: 'SELECT server_id, name FROM names WHERE player_id = @player',
  standings: `SELECT server_id, period, ranking, points, wins, guesses FROM standings
    WHERE player_id = @player`,
  final_standings: `SELECT server_id, period, ranking, rank, points, wins, guesses
    FROM final_standings WHERE player_id = @player`,
  champions: 'SELECT server_id, confirmed FROM champions WHERE player_id = @player',
  ratings: `SELECT server_id, rating, deviation, volatility, rated_at, races FROM ratings
    WHERE player_id = @player`,
  races: `SELECT id, server_id, channel_id, level, started_at, deadline, ending FROM races
    WHERE starter_id = @player`,
  tournaments: `SELECT id, server_id, channel_id, level, minutes, rounds, ending FROM tournaments
    WHERE starter_id = @player`,
  // The tenth symbol is the digit 0.
  hints: `SELECT game_id, replace(steps, '"peg":10', '"peg":0') steps, rows_hinted FROM hints
    WHERE player_id = @player`,
  drafts: `SELECT game_id, codes, crossed, held, recent_taps,
      (SELECT colours FROM games WHERE id = game_id) colours
    FROM drafts WHERE player_id = @player`,
  solves: `SELECT game_id, strategy, ${asSeen('guess')} guess, black, white FROM solves
    WHERE player_id = @player`,
  riddles: `SELECT game_id, level, grade, ${asSeen('clues')} clues FROM riddles
    WHERE player_id = @player`,
  tries: 'SELECT day, game_id, zone FROM tries WHERE player_id = @player',
  entries: 'SELECT day, server_id, score, season, voided FROM entries WHERE player_id = @player',
  invitations: `SELECT server_id, channel_id, level, sent_at, maker_id = @player sent_by_you
    FROM invitations WHERE @player IN (maker_id, opponent_id)`,
  unranked: 'SELECT server_id FROM unranked WHERE player_id = @player',
  panels: 'SELECT server_id, picks, picked_at FROM panels WHERE player_id = @player',
  live_messages: `SELECT CAST(id AS TEXT) message_id, channel_id, subject_kind, subject_id, layout
    FROM live_messages WHERE player_id = @player`,
  erasures: 'SELECT asked_at FROM erasures WHERE player_id = @player',
};

/** Some of a table's rows, or none. A table's pieces come one after another. */
export interface ExportPiece {
  readonly table: string;
  readonly rows: readonly unknown[];
}

/**
 * Lists the ids of the player's games, in order. It yields between pages, so that other work can
 * run.
 */
function* listGames(store: Store, player: string): Generator<null, number[]> {
  const page = store.sql<{ at: number; id: number }>(`SELECT ended_at at, game_id id FROM results
    WHERE player_id = @player AND (ended_at, game_id) > (@at, @id)
    ORDER BY ended_at, game_id LIMIT ${ROWS_A_BATCH}`);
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

/**
 * Reads a player's data a little at a time, and holds no lock between steps. A step that has no
 * rows to give yields null.
 */
export function* exportPlayer(store: Store, player: string): Generator<ExportPiece | null> {
  for (const [table, query] of Object.entries(EXPORTS)) {
    const page = store.sql<unknown>(`${query} LIMIT ${ROWS_A_BATCH} OFFSET @skip`);
    for (let skip = 0, isFull = true; isFull; skip += ROWS_A_BATCH) {
      const rows = page.all({ player, skip });
      isFull = rows.length === ROWS_A_BATCH;
      yield { table, rows: table === 'drafts' ? (rows as StoredDrafts[]).map(draftsAsSeen) : rows };
    }
  }
  const ids = yield* listGames(store, player);
  for (const [table, query] of Object.entries(EXPORTS_BY_GAME)) {
    for (let from = 0; from === 0 || from < ids.length; from += GAMES_A_BATCH) {
      const games = JSON.stringify(ids.slice(from, from + GAMES_A_BATCH));
      yield { table, rows: store.sql<unknown>(query).all({ player, games }) };
    }
  }
}
