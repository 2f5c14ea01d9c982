import type { Code } from '../engine/code.js';
import type { Store } from './store.js';

export function recordHint(store: Store, gameId: number, playerId: string): void {
  store.sql('INSERT OR IGNORE INTO hints (game_id, player_id) VALUES (?, ?)').run(gameId, playerId);
}

export function hintedPlayers(store: Store, gameId: number): string[] {
  return store.sql<string>('SELECT player_id FROM hints WHERE game_id = ?').pluck().all(gameId);
}

export function recordHintedGuess(store: Store, gameId: number, turn: number, guess: Code): void {
  store
    .sql('INSERT OR IGNORE INTO hinted_guesses (game_id, turn, guess) VALUES (?, ?, ?)')
    .run(gameId, turn, guess);
}

/** The turns at which the guess that a hint gave was played. */
export function turnsPlayedAsHinted(store: Store, gameId: number): number[] {
  return store
    .sql<number>(`SELECT turn FROM hinted_guesses JOIN moves USING (game_id, turn, guess)
      WHERE game_id = ?`)
    .pluck()
    .all(gameId);
}
