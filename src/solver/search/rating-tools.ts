import type { Shape } from '../../engine/rules.js';
import { createDistinctGuesses, type DistinctGuesses } from './distinct-guesses.js';
import { createRater } from './kernel.js';
import type { Rater } from './rater.js';

/** Which guesses are worth rating on one shape, and what rates them. */
export interface RatingTools {
  readonly shape: Shape;
  readonly rater: Rater;
  readonly distinctGuesses: DistinctGuesses;
}

export function createRatingTools(
  shape: Shape,
  rater: Rater = createRater(shape.pegs),
): RatingTools {
  return { shape, rater, distinctGuesses: createDistinctGuesses(shape) };
}
