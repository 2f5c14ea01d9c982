import type { Day } from '../../engine/calendar.js';
import type { Code } from '../../engine/code.js';
import type { Rules } from '../../engine/rules.js';
import type { Row } from '../../engine/score.js';
import type * as Reasoning from '../../solver/coach/deductions/types.js';
import type { Certainties, Deduced, GradedRow, Suggestion } from '../../solver/types.js';
import type { GameSummary, GameView, Name, ScoredRow } from './board.js';

export type Fact = Reasoning.Fact;
export type Deduction = Reasoning.Deduction;
export type Graded = GradedRow;

/**
 * What a hint costs: the player's points for the game, their round of a match, or the credit for
 * solving a riddle without help.
 */
export type HintCost = 'points' | 'round' | 'unhelped';

/** A warning that the help which was asked for would count as a hint in some open games. */
export interface CountsAsHint {
  /** The cost in each of those games. */
  readonly costs: readonly HintCost[];
  /** The newest of the games, so that agreeing does not cover one begun after the question. */
  readonly latestId: number;
}

export type Certain = Pick<Certainties, 'slots' | 'counts'>;

export type HintAsked =
  | { readonly kind: 'certain' | 'best' }
  /**
   * The step that the player last saw for these rows. If there is none, only which rows to look at.
   */
  | { readonly kind: 'current' }
  /** The next step. A button sets `from` to the counts of rows and steps on its message. */
  | { readonly kind: 'next'; readonly from?: { readonly rows: number; readonly steps: number } };

export interface StepAdvice extends Deduced {
  /** The facts of the player's earlier steps in this game. */
  readonly shown: readonly Fact[];
  /** How many steps they have seen, this one included if it is argued. */
  readonly stepsSeen: number;
  /** Whether to give the step's reasoning, or only where to look. */
  readonly argued: boolean;
}

export type Advice = Certainties | Suggestion | StepAdvice;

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
  /** Whether the viewer has another game to review in this place. */
  readonly hasOthers: boolean;
}

export interface PastGame {
  readonly game: GameSummary;
  readonly day: Day;
}

/** The player's last game was a riddle, which has a solution in place of a review. */
export interface RiddleLast {
  readonly riddleId: number;
  readonly games: readonly PastGame[];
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
