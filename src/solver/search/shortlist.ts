import { type Codes, countScores, type PackedCode } from '../../engine/packed.js';
import { evenRating, type Measure } from './measures.js';
import { BATCH } from './rater.js';
import type { RatingTools } from './rating-tools.js';
import type { Symmetry } from './symmetry.js';

interface Rated {
  readonly guess: PackedCode;
  readonly rating: number;
}

/** With so few codes, trying an equivalent guess costs less than looking it up. */
const LOOK_UP_FROM = 12;

function contains(sorted: Int32Array, guess: PackedCode): boolean {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < guess) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === guess;
}

/** The codes that are worth trying as guesses: one from each group of equivalent ones. */
export function distinctCodes(tools: RatingTools, codes: Codes, symmetry: Symmetry): Codes {
  return among(tools.distinctGuesses(codes, symmetry), codes);
}

function among(guesses: Int32Array, codes: Codes): Codes {
  return codes.filter((code) => contains(guesses, code));
}

function byRating(a: Rated, b: Rated): number {
  return a.rating - b.rating;
}

/**
 * The `width` best guesses rated below `cutoff`, best first. Ties go to a code that is still
 * possible, then to the lowest, which is the order in which they are rated.
 */
export function shortlist(
  tools: RatingTools,
  codes: Codes,
  symmetry: Symmetry,
  measure: Measure,
  width: number,
  cutoff = Infinity,
): Rated[] {
  const { rater } = tools;
  const mostParts = countScores(tools.shape.pegs) - 1;
  const best: Rated[] = [];
  let threshold = cutoff;

  /** The fewest parts in which `size` codes could pass the threshold, or more than can exist. */
  function fewestParts(size: number): number {
    if (evenRating(measure, size, mostParts) >= threshold) return mostParts + 1;
    let parts = Math.min(size, mostParts);
    while (parts > 1 && evenRating(measure, size, parts - 1) < threshold) parts--;
    return parts;
  }

  function keep(count: number): void {
    for (let index = 0; index < count; index++) {
      const rating = rater.ratings[index] as number;
      if (rating >= threshold) continue;
      const rated = { guess: rater.guesses[index] as number, rating };
      let place = best.push(rated) - 1;
      if (width === Infinity) continue;
      for (; place > 0 && (best[place - 1] as Rated).rating > rating; place--) {
        best[place] = best[place - 1] as Rated;
      }
      best[place] = rated;
      if (best.length > width) best.pop();
      if (best.length === width) threshold = (best[width - 1] as Rated).rating;
    }
  }

  const listed = codes.length < LOOK_UP_FROM ? undefined : tools.distinctGuesses(codes, symmetry);
  const possible = listed ? among(listed, codes) : codes;
  rater.load(codes, measure);
  for (let from = 0; from < possible.length; from += BATCH) {
    const count = Math.min(BATCH, possible.length - from);
    for (let index = 0; index < count; index++) {
      rater.guesses[index] = possible[from + index] as number;
    }
    keep(rater.rate(count, threshold, 0, false));
  }

  let parts = fewestParts(codes.length);
  if (parts <= mostParts) {
    const guesses = listed ?? tools.distinctGuesses(codes, symmetry);
    // Short batches first: an early good guess lowers the threshold, or ends the scan.
    for (let from = 0, step = 128; from < guesses.length && parts <= mostParts; step = BATCH) {
      const batch = guesses.subarray(from, from + step);
      rater.guesses.set(batch);
      const kept = rater.rate(batch.length, threshold, parts, true);
      from += step;
      if (kept === 0) continue;
      keep(kept);
      parts = fewestParts(codes.length);
    }
  }
  return width === Infinity ? best.sort(byRating) : best;
}
