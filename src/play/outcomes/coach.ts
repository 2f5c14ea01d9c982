import type { Code } from '../../engine/code.js';
import type { Rules } from '../../engine/rules.js';
import type { Certainties, GradedRow, Suggestion } from '../../solver/types.js';
import type { GameView, Name, ScoredRow } from './board.js';

export type HintStep = 1 | 2 | 3;

/** The taker's points for the game, or their round of a match. */
export type HintCost = 'points' | 'round';

export interface Hint {
  readonly gameId: number;
  readonly rules: Rules;
  readonly rowsPlayed: number;
  readonly step: HintStep;
  readonly certainties: Certainties;
  readonly best: Suggestion | null;
}

/** `guess` and `better` are null for a viewer who may see no peg. */
export interface ReviewedRow extends ScoredRow, GradedRow {
  readonly guess: Code | null;
}

export interface GameReview {
  readonly game: GameView;
  readonly exact: boolean;
  readonly rows: readonly ReviewedRow[];
  readonly accuracies: readonly { readonly player: Name; readonly accuracy: number }[];
  readonly shareable: boolean;
  /** The viewer asked for their last game, which had no guess, so this is an earlier one. */
  readonly earlier: boolean;
}
