import type { Store } from './store.js';

export function recordHint(store: Store, gameId: number, playerId: string): void {
  store.sql('INSERT OR IGNORE INTO hints (game_id, player_id) VALUES (?, ?)').run(gameId, playerId);
}

export function hintedPlayers(store: Store, gameId: number): string[] {
  return store.sql<string>('SELECT player_id FROM hints WHERE game_id = ?').pluck().all(gameId);
}
