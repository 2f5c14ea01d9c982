import type { Grade, OwnRows, RiddleTerms, SetRiddle } from '../../../engine/riddle.js';
import type { Level } from '../../../engine/rules.js';
import type { Row } from '../../../engine/score.js';
import type { Fact } from '../../../solver/coach/deductions/types.js';
import type { Conflict, Deduced, Suggestion } from '../../../solver/types.js';
import type { Board, FinishedBoard, Name } from '../../outcomes/board.js';
import type { Deduction } from '../../outcomes/coach.js';

/** Null for a player's own rows, which have neither level nor grade. */
export type RiddleDetails = Omit<SetRiddle, 'clues'> | null;

/** A fresh riddle, or with `clues` one that somebody shared. */
export interface RiddleWanted {
  readonly level: Level;
  readonly grade: Grade;
  readonly clues: readonly Row[] | null;
}

/** The open riddle, which is not the one asked for. */
export interface RiddleToReplace {
  readonly board: Board;
  readonly wanted: RiddleWanted | OwnRows;
}

/** No field holds the code, or the sharer's answer. */
export interface SharedRiddle {
  readonly terms: RiddleTerms;
  readonly player: Name;
  readonly outcome: 'solved' | 'helped' | 'unsolved';
}

export interface RiddleSolution {
  readonly board: FinishedBoard;
  readonly steps: readonly Deduction[];
  /** Whether the steps reach the code. */
  readonly solved: boolean;
}

/**
 * What the player wants for their rows: how many codes fit, a best guess, or the step with this
 * index.
 */
export type RowsAsked = 'count' | 'best' | number;

export type RowsAdvice =
  Conflict | Suggestion | (Deduced & { readonly step: number; readonly shown: readonly Fact[] });

export interface RowsExamined {
  readonly own: OwnRows;
  /** How many codes fit. */
  readonly remaining: number;
  readonly advice: RowsAdvice | null;
}
