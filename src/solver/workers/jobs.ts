import type { Listing } from '../strategies/shipped.js';
import type { Certainties, Conflict, Position, Review, Suggestion } from '../types.js';

/** What crosses to a worker. */
export interface Job<Task extends keyof Answers = keyof Answers> {
  readonly task: Task;
  readonly position: Position;
  /** Counted from when the worker takes the job. Past it, the best answer so far is given. */
  readonly budgetMs: number;
  /** For `nextGuess`: the strategies to follow, the first whose tree the rows are still in. */
  readonly strategies: readonly Listing[];
}

export interface Answers {
  readonly nextGuess: Suggestion | Conflict;
  readonly certainties: Certainties;
  readonly bestGuess: Suggestion;
  readonly review: Review;
}
