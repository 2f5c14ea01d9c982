import { type Codes, scorePacked, winningScore } from '../../engine/packed.js';
import type { Measure } from './measures.js';

/** The most guesses that one call of `rate` takes. */
export const BATCH = 512;

/** The inner loop of every search: many guesses, each against the same codes. */
export interface Rater {
  /** Filled by the caller. `rate` moves the guesses that it keeps to the front, in order. */
  readonly guesses: Int32Array;
  /** The ratings of the guesses kept. */
  readonly ratings: Float64Array;
  load(codes: Codes, measure: Measure): void;
  /**
   * Keeps the guesses rated below `cutoff`, and returns how many. The caller promises that no guess
   * with fewer than `fewestParts` parts can rate that low. `probesOnly` drops the guesses that are
   * among the loaded codes.
   */
  rate(count: number, cutoff: number, fewestParts: number, probesOnly: boolean): number;
}

export function createScalarRater(pegs: number): Rater {
  const guesses = new Int32Array(BATCH);
  const ratings = new Float64Array(BATCH);
  const win = winningScore(pegs);
  const sizes = new Int32Array(win + 1);
  let codes: Codes = [];
  let measure: Measure;

  function rateOne(guess: number, cutoff: number): number {
    const { weights, worstOnly } = measure;
    sizes.fill(0);
    let rating = 0;
    // A rating only grows as codes are added, so a guess is dropped as soon as it is beaten.
    for (let index = 0; index < codes.length && rating < cutoff; index++) {
      const score = scorePacked(pegs, codes[index] as number, guess);
      const size = (sizes[score] as number) + 1;
      sizes[score] = size;
      if (score === win) continue;
      const weight = weights[size] as number;
      if (worstOnly) rating = Math.max(rating, weight);
      else rating += weight - (weights[size - 1] as number);
    }
    return rating;
  }

  return {
    guesses,
    ratings,
    load(newCodes, newMeasure) {
      codes = newCodes;
      measure = newMeasure;
    },
    rate(count, cutoff, _fewestParts, probesOnly) {
      let kept = 0;
      for (let index = 0; index < count; index++) {
        const guess = guesses[index] as number;
        const rating = rateOne(guess, cutoff);
        if (rating >= cutoff || (probesOnly && sizes[win] !== 0)) continue;
        guesses[kept] = guess;
        ratings[kept++] = rating;
      }
      return kept;
    },
  };
}
