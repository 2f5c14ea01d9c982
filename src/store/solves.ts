import type { Code } from '../engine/code.js';
import type { Store } from './store.js';

export interface Solve {
  readonly playerId: string;
  readonly gameId: number;
  readonly strategy: string;
  readonly step: number;
  /** The guess awaiting its score. Null until the solver has found one. */
  readonly guess: Code | null;
  /** The half of the score entered so far. */
  readonly black: number | null;
  readonly white: number | null;
}

export function findSolve(store: Store, playerId: string): Solve | undefined {
  return store
    .sql<Solve>(`SELECT player_id playerId, game_id gameId, strategy, step, guess, black, white
      FROM solves WHERE player_id = ?`)
    .get(playerId);
}

export function saveSolve(store: Store, solve: Solve): Solve {
  store
    .sql(`INSERT OR REPLACE INTO solves (player_id, game_id, strategy, step, guess, black, white)
      VALUES (@playerId, @gameId, @strategy, @step, @guess, @black, @white)`)
    .run(solve);
  return solve;
}
