import type { Grade } from '../../engine/riddle.js';
import type { Fact } from '../coach/deductions/types.js';
import type { Listing } from '../strategies/shipped.js';
import type {
  Certainties,
  Conflict,
  Deduced,
  Position,
  Review,
  Riddle,
  Solution,
  Suggestion,
} from '../types.js';

export type Question =
  | { readonly task: 'certainties' | 'bestGuess' | 'review' | 'solution' }
  /** The strategies to follow: the first whose tree the rows are still in. */
  | { readonly task: 'nextGuess'; readonly strategies: readonly Listing[] }
  | { readonly task: 'deduce'; readonly shown: readonly Fact[] }
  | { readonly task: 'riddle'; readonly grade: Grade; readonly seed: number };

/** The message that a worker is sent. */
export type Job = Question & {
  readonly position: Position;
  /**
   * The time allowed, from when the worker takes the job. After it, a search gives its best answer
   * so far.
   */
  readonly budgetMs: number;
};

export interface Answers {
  readonly nextGuess: Suggestion | Conflict;
  readonly certainties: Certainties;
  readonly bestGuess: Suggestion;
  readonly review: Review;
  readonly deduce: Deduced;
  readonly riddle: Riddle;
  readonly solution: Solution;
}
