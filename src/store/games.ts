import type { Code } from '../engine/code.js';
import type { Ending, Game } from '../engine/game.js';
import type { Mode } from '../engine/modes.js';
import type { Rules } from '../engine/rules.js';
import type { Row, Score } from '../engine/score.js';
import { revise } from './revisions.js';
import { DIRECT, type Store } from './store.js';

/** A player's id is null once they have had their data deleted, and on the bot's own moves. */
interface Move extends Row {
  readonly playerId: string | null;
  readonly playedAt: number;
}

export interface NewGame {
  readonly mode: Mode;
  readonly rules: Rules;
  readonly code: Code | null;
  /** Null for a game that belongs to no server. */
  readonly serverId: string | null;
  /** Null for a private game. */
  readonly channelId: string | null;
  readonly starterId: string | null;
  /** The player who set the code, and so may not play. */
  readonly makerId: string | null;
  /** The only one who may play, if there is one. A private game is theirs. */
  readonly onlyPlayerId: string | null;
  /** Whether nobody may play two rows running. */
  readonly takesTurns: boolean;
  readonly startedAt: number;
}

export interface StoredGame extends NewGame, Game {
  readonly id: number;
  readonly moves: readonly Move[];
  readonly ending: Ending | null;
  /** The player who gave the game up, if anyone did. */
  readonly endedBy: string | null;
  /** Whether its code may be known, as after a restore, so that it earns nothing. */
  readonly unranked: boolean;
}

type GameRow = Omit<StoredGame, 'rules' | 'moves' | 'takesTurns' | 'unranked'> &
  Record<keyof Rules | 'takesTurns' | 'unranked', number>;

/**
 * SQL for whether a game is unranked. An open daily try or racer's board is also unranked if its
 * puzzle or race is. A finished game keeps the value that it ended with.
 */
const UNRANKED = `unranked OR (ending IS NULL AND channel_id IS NULL AND (
  EXISTS (SELECT 1 FROM tries JOIN puzzles p USING (day) WHERE game_id = games.id AND p.unranked)
  OR EXISTS (SELECT 1 FROM racers JOIN races r ON r.id = race_id
    WHERE game_id = games.id AND r.unranked)))`;

const GAME = `SELECT id, mode, code, server_id serverId, channel_id channelId, starter_id starterId,
  maker_id makerId, sole_id onlyPlayerId, started_at startedAt, ending, ended_by endedBy,
  takes_turns takesTurns, pegs, colours, repeats, guesses, ${UNRANKED} unranked FROM games`;
const BY_ID = `${GAME} WHERE id = ?`;
const OPEN = `${GAME} WHERE channel_id = ? AND ending IS NULL`;
const LATEST = `${GAME} WHERE server_id = ? AND channel_id = ? ORDER BY id DESC LIMIT 1`;

function load(store: Store, query: string, ...values: unknown[]): StoredGame | undefined {
  const row = store.sql<GameRow>(query).get(...values);
  if (!row) return undefined;
  const { pegs, colours, repeats, guesses, ...game } = row;
  const rules = { pegs, colours, repeats: repeats === 1, guesses };
  const flags = { takesTurns: game.takesTurns === 1, unranked: game.unranked === 1 };
  return { ...game, ...flags, rules, moves: movesOf(store, game.id) };
}

function movesOf(store: Store, gameId: number): Move[] {
  return store
    .sql<Omit<Move, 'score'> & Score>(`SELECT player_id playerId, guess, black, white,
      played_at playedAt FROM moves WHERE game_id = ? ORDER BY turn`)
    .all(gameId)
    .map(({ black, white, ...move }) => ({ ...move, score: { black, white } }));
}

export function findGame(store: Store, id: number): StoredGame | undefined {
  return load(store, BY_ID, id);
}

export function findOpenGame(store: Store, channelId: string): StoredGame | undefined {
  return load(store, OPEN, channelId);
}

export function findOpenPrivateGame(
  store: Store,
  mode: Mode,
  ownerId: string,
  serverId: string,
): StoredGame | undefined {
  const query = `${GAME} INDEXED BY open_private_games
    WHERE sole_id = ? AND server_id = ? AND mode = ? AND ending IS NULL AND channel_id IS NULL`;
  return load(store, query, ownerId, serverId, mode);
}

export function findLatestGame(
  store: Store,
  serverId: string,
  channelId: string,
): StoredGame | undefined {
  return load(store, LATEST, serverId, channelId);
}

/** The open games that a player has begun or guessed in, or that are theirs alone, in any server. */
export function openGamesOf(store: Store, playerId: string): StoredGame[] {
  const inChannel = 'ending IS NULL AND channel_id IS NOT NULL';
  return store
    .sql<number>(`SELECT id FROM games INDEXED BY open_private_games
        WHERE sole_id = @playerId AND server_id IS NOT NULL AND ending IS NULL AND channel_id IS NULL
      UNION SELECT id FROM games INDEXED BY open_channel_games
        WHERE server_id = '${DIRECT}' AND starter_id = @playerId AND ${inChannel}
      UNION SELECT id FROM names CROSS JOIN games INDEXED BY open_channel_games USING (server_id)
        WHERE player_id = @playerId AND server_id != '${DIRECT}' AND ${inChannel}
          AND (@playerId IN (starter_id, sole_id)
            OR EXISTS (SELECT 1 FROM moves WHERE game_id = id AND player_id = @playerId))
      ORDER BY 1`)
    .pluck()
    .all({ playerId })
    .flatMap((id) => findGame(store, id) ?? []);
}

/**
 * The open channel games in which any of these guesses has been played, in this server or any other
 * where the player has played.
 */
export function openGamesWithGuess(
  store: Store,
  playerId: string,
  serverId: string,
  guesses: readonly string[],
): StoredGame[] {
  return store
    .sql<number>(`SELECT id FROM games INDEXED BY open_channel_games
      WHERE server_id IN (SELECT server_id FROM names WHERE player_id = ? UNION SELECT ?)
        AND server_id != '${DIRECT}' AND ending IS NULL AND channel_id IS NOT NULL
        AND sole_id IS NULL AND EXISTS (SELECT 1 FROM moves
          WHERE game_id = id AND guess IN (SELECT value FROM json_each(?)))`)
    .pluck()
    .all(playerId, serverId, JSON.stringify(guesses))
    .flatMap((id) => findGame(store, id) ?? []);
}

export function insertGame(store: Store, game: NewGame): StoredGame {
  const { lastInsertRowid } = store
    .sql(`INSERT INTO games (mode, server_id, channel_id, starter_id, maker_id, sole_id, pegs,
        colours, repeats, guesses, code, started_at, takes_turns)
      VALUES (@mode, @serverId, @channelId, @starterId, @makerId, @onlyPlayerId, @pegs, @colours,
        @repeats, @guesses, @code, @startedAt, @takesTurns)`)
    .run({
      ...game,
      ...game.rules,
      repeats: Number(game.rules.repeats),
      takesTurns: Number(game.takesTurns),
    });
  const id = Number(lastInsertRowid);
  return { ...game, id, moves: [], ending: null, endedBy: null, unranked: false };
}

export function insertMove(store: Store, game: StoredGame, move: Move): StoredGame {
  const { playerId, guess, score, playedAt } = move;
  store
    .sql(`INSERT INTO moves (game_id, turn, player_id, guess, black, white, played_at)
      VALUES (?, ?, ?, ?, ?, ?, ?)`)
    .run(game.id, game.moves.length, playerId, guess, score.black, score.white, playedAt);
  revise(store, { kind: 'game', id: game.id });
  return { ...game, moves: [...game.moves, move] };
}

export function takeBackMoves(store: Store, game: StoredGame, keep: number): StoredGame {
  store.sql('DELETE FROM moves WHERE game_id = ? AND turn >= ?').run(game.id, keep);
  revise(store, { kind: 'game', id: game.id });
  return { ...game, moves: game.moves.slice(0, keep) };
}

/** Stores the game's ending and code, and drops what only an open game needs. */
export function closeGame(store: Store, game: StoredGame, now: number): void {
  store
    .sql(`UPDATE games SET ending = ?, ended_at = ?, ended_by = ?, code = ?, unranked = ?
      WHERE id = ?`)
    .run(game.ending, now, game.endedBy, game.code, Number(game.unranked), game.id);
  revise(store, { kind: 'game', id: game.id });
  store.sql('DELETE FROM hints WHERE game_id = ?').run(game.id);
  store.sql('DELETE FROM drafts WHERE game_id = ?').run(game.id);
  store.sql('DELETE FROM solves WHERE game_id = ?').run(game.id);
}

export function deleteGame(store: Store, id: number): void {
  store.sql('DELETE FROM games WHERE id = ?').run(id);
}
