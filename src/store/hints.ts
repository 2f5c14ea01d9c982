import type { Code } from '../engine/code.js';
import type { Store } from './store.js';

export function recordHint(store: Store, gameId: number, playerId: string): void {
  store.sql('INSERT OR IGNORE INTO hints (game_id, player_id) VALUES (?, ?)').run(gameId, playerId);
}

/** How far a player's hints have come in a game. What a step holds is for the caller to say. */
export interface HintProgress<Step> {
  readonly steps: readonly Step[];
  /** How many rows the board had when a hint last said where to look. */
  readonly rowsHinted: number | null;
}

export function hintProgress<Step>(
  store: Store,
  gameId: number,
  playerId: string,
): HintProgress<Step> {
  const row = store
    .sql<{ steps: string; rows_hinted: number | null }>(
      'SELECT steps, rows_hinted FROM hints WHERE game_id = ? AND player_id = ?',
    )
    .get(gameId, playerId);
  return { steps: JSON.parse(row?.steps ?? '[]'), rowsHinted: row?.rows_hinted ?? null };
}

/** Call `recordHint` first, since this only updates the row that it makes. */
export function saveHintProgress<Step>(
  store: Store,
  gameId: number,
  playerId: string,
  { steps, rowsHinted }: HintProgress<Step>,
): void {
  store
    .sql('UPDATE hints SET steps = ?, rows_hinted = ? WHERE game_id = ? AND player_id = ?')
    .run(JSON.stringify(steps), rowsHinted, gameId, playerId);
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
