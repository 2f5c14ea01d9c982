import type { Subject } from '../engine/subject.js';
import { releaseHolder } from './champions.js';
import { fingerprintOf, recordDeletion } from './deletions.js';
import { anonymiseEntries, holdUnrankings } from './former-players.js';
import {
  ENDED_GAMES,
  GAMES_A_BATCH,
  gameIds,
  OPEN_GAMES,
  ROWS_A_BATCH,
  THESE_GAMES,
} from './player-games.js';
import { serversOf } from './players.js';
import { revise } from './revisions.js';
import { reviseServerDays } from './server-days.js';
import { DIRECT, type Store } from './store.js';

/**
 * SQL for the open games among `@games`, whose messages must be redrawn without the player's name.
 */
const OPEN_SUBJECTS = `SELECT 'game' kind, id FROM games WHERE id IN ${THESE_GAMES} AND ending IS NULL`;

const ERASURES_BY_GAME: readonly string[] = [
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
  'UPDATE tournaments SET starter_id = NULL WHERE starter_id = @player',
  'UPDATE final_standings SET player_id = NULL WHERE player_id = @player',
  ...[
    'standings',
    'ratings',
    'hints',
    'drafts',
    'entries',
    'unranked',
    'panels',
    'live_messages',
    'names',
  ].map((table) => `DELETE FROM ${table} WHERE player_id = @player`),
];

export function beginErasure(store: Store, player: string, now: number): void {
  store.sql('INSERT OR IGNORE INTO erasures (player_id, asked_at) VALUES (?, ?)').run(player, now);
  recordDeletion(store, { fingerprint: fingerprintOf(player), askedAt: now });
}

export function playersBeingErased(store: Store): string[] {
  return store.sql<string>('SELECT player_id FROM erasures ORDER BY asked_at').pluck().all();
}

/** Channels' open games that the player alone may play, or whose code they set. */
export function gamesDependingOn(store: Store, player: string, limit: number): number[] {
  const query = `SELECT id FROM games INDEXED BY one_open_game_a_channel
    WHERE ending IS NULL AND channel_id IS NOT NULL AND @player IN (maker_id, sole_id) LIMIT @limit`;
  return gameIds(store, query, { player, limit });
}

/**
 * Erases one batch of the games that `query` finds, and returns how many. Private games and those
 * in a DM are deleted, and the others lose the player's id.
 */
function eraseGames(store: Store, player: string, query: string): number {
  const ids = gameIds(store, `${query} LIMIT ${GAMES_A_BATCH}`, { player });
  const games = JSON.stringify(ids);
  for (const open of store.sql<Subject>(OPEN_SUBJECTS).all({ games })) revise(store, open);
  for (const erasure of ERASURES_BY_GAME) store.sql(erasure).run({ player, games });
  return ids.length;
}

/** Erases one batch of the player's finished games, and returns true when none is left. */
export function eraseFinishedGames(store: Store, player: string): boolean {
  const queries = ['SELECT game_id FROM results WHERE player_id = @player', ENDED_GAMES];
  return queries.every((query) => eraseGames(store, player, query) < GAMES_A_BATCH);
}

/**
 * Erases one batch of the player's other data. When nothing is left, it ends the erasure and
 * returns true.
 */
export function eraseRest(store: Store, player: string): boolean {
  const isEmptied = (erasure: string): boolean =>
    store.sql(`${erasure} LIMIT ${ROWS_A_BATCH}`).run({ player }).changes < ROWS_A_BATCH;
  const started = "SELECT 'race' kind, id FROM races WHERE starter_id = ? AND ending IS NULL";
  for (const race of store.sql<Subject>(started).all(player)) revise(store, race);
  if (eraseGames(store, player, OPEN_GAMES) === GAMES_A_BATCH) return false;
  if (!anonymiseEntries(store, player)) return false;
  holdUnrankings(store, player);
  releaseHolder(store, player);
  for (const serverId of serversOf(store, player)) reviseServerDays(store, serverId);
  const isLast = ERASURES.every(isEmptied);
  if (isLast) store.sql('DELETE FROM erasures WHERE player_id = ?').run(player);
  return isLast;
}
