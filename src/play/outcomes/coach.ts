import type { Code } from '../../engine/code.js';
import type { Rules } from '../../engine/rules.js';
import type { Row } from '../../engine/score.js';
import type * as Reasoning from '../../solver/coach/deductions/types.js';
import type { Certainties, Deduced, GradedRow, Suggestion } from '../../solver/types.js';
import type { GameView, Name, ScoredRow } from './board.js';

export type Fact = Reasoning.Fact;
export type Deduction = Reasoning.Deduction;
export type Graded = GradedRow;
export type Known = Reasoning.Known;

/** The taker's points for the game, their round of a match, or having solved a riddle unhelped. */
export type HintCost = 'points' | 'round' | 'unhelped';

export type HintAsked =
  | { readonly kind: 'certain' | 'best' }
  /** The one after the first `given` of this turn, with its argument or only where to look. */
  | {
      readonly kind: 'deduction';
      readonly turn: number;
      readonly given: number;
      readonly argued: boolean;
    };

export type Advice =
  Certainties | Suggestion | (Deduced & { readonly given: number; readonly argued: boolean });

export interface Hint {
  readonly gameId: number;
  readonly rules: Rules;
  readonly rows: readonly Row[];
  /** Whether the rows were given, so that all that is certain is the answer itself. */
  readonly fromClues: boolean;
  readonly advice: Advice;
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

/** A finished game's rows before one of its moves, to be played from again. */
export interface Retry {
  readonly gameId: number;
  readonly rules: Rules;
  readonly rows: readonly Row[];
}

export interface Retried extends Retry {
  readonly row: Row & GradedRow;
  readonly exact: boolean;
}
