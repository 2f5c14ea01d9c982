import type { Grade, RiddleTerms } from '../../../engine/riddle.js';
import type { Level } from '../../../engine/rules.js';
import type { Row } from '../../../engine/score.js';
import type { Board, FinishedBoard, Name } from '../../outcomes/board.js';
import type { Deduction } from '../../outcomes/coach.js';

export type RiddleDetails = Omit<RiddleTerms, 'clues'>;

/** A fresh riddle, or with `clues` one that somebody shared. */
export interface RiddleWanted {
  readonly level: Level;
  readonly grade: Grade;
  readonly clues: readonly Row[] | null;
}

/** The open riddle, which is not the one asked for. */
export interface RiddleToReplace {
  readonly board: Board;
  readonly wanted: RiddleWanted;
}

/** No field holds the code, or the sharer's answer. */
export interface SharedRiddle extends RiddleTerms {
  readonly player: Name;
  readonly outcome: 'solved' | 'helped' | 'unsolved';
}

export interface RiddleSolution {
  readonly board: FinishedBoard;
  readonly steps: readonly Deduction[];
  /** Whether the steps reach the code. */
  readonly solved: boolean;
}
