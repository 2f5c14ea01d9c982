import type { Shape } from '../../engine/rules.js';
import { createDistinctGuesses, type DistinctGuesses } from './distinct-guesses.js';
import { createRater } from './kernel.js';
import { evenRating, type Measure } from './measures.js';
import { type Codes, countOutcomes, type Packed } from './packed.js';
import { BATCH, type Rater } from './rater.js';
import type { Symmetry } from './symmetry.js';

/** The tools for rating guesses on one shape. */
export interface Board {
  readonly shape: Shape;
  readonly rater: Rater;
  readonly distinctGuesses: DistinctGuesses;
}

export function createBoard(shape: Shape, rater: Rater = createRater(shape.pegs)): Board {
  return { shape, rater, distinctGuesses: createDistinctGuesses(shape) };
}

export interface Rated {
  readonly guess: Packed;
  readonly rating: number;
}

/** With so few codes, trying a twin costs less than looking it up. */
const LOOK_UP_FROM = 12;

function contains(sorted: Int32Array, guess: Packed): boolean {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < guess) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === guess;
}

/** The codes that stand for their class, as guesses. */
export function distinctCodes(board: Board, codes: Codes, symmetry: Symmetry): Codes {
  return among(board.distinctGuesses(codes, symmetry), codes);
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
  board: Board,
  codes: Codes,
  symmetry: Symmetry,
  measure: Measure,
  width: number,
  cutoff = Infinity,
): Rated[] {
  const { rater } = board;
  const mostParts = countOutcomes(board.shape.pegs) - 1;
  const best: Rated[] = [];
  let bar = cutoff;

  /** The fewest parts in which `size` codes could pass the bar, or more than can exist. */
  function fewestParts(size: number): number {
    if (evenRating(measure, size, mostParts) >= bar) return mostParts + 1;
    let parts = Math.min(size, mostParts);
    while (parts > 1 && evenRating(measure, size, parts - 1) < bar) parts--;
    return parts;
  }

  function keep(count: number): void {
    for (let index = 0; index < count; index++) {
      const rating = rater.ratings[index] as number;
      if (rating >= bar) continue;
      const rated = { guess: rater.guesses[index] as number, rating };
      let place = best.push(rated) - 1;
      if (width === Infinity) continue;
      for (; place > 0 && (best[place - 1] as Rated).rating > rating; place--) {
        best[place] = best[place - 1] as Rated;
      }
      best[place] = rated;
      if (best.length > width) best.pop();
      if (best.length === width) bar = (best[width - 1] as Rated).rating;
    }
  }

  const listed = codes.length < LOOK_UP_FROM ? undefined : board.distinctGuesses(codes, symmetry);
  const possible = listed ? among(listed, codes) : codes;
  rater.load(codes, measure);
  for (let from = 0; from < possible.length; from += BATCH) {
    const count = Math.min(BATCH, possible.length - from);
    for (let index = 0; index < count; index++) {
      rater.guesses[index] = possible[from + index] as number;
    }
    keep(rater.rate(count, bar, 0, false));
  }

  let parts = fewestParts(codes.length);
  if (parts <= mostParts) {
    const guesses = listed ?? board.distinctGuesses(codes, symmetry);
    // Short batches first: an early good guess lowers the bar, or ends the scan.
    for (let from = 0, step = 128; from < guesses.length && parts <= mostParts; step = BATCH) {
      const batch = guesses.subarray(from, from + step);
      rater.guesses.set(batch);
      const kept = rater.rate(batch.length, bar, parts, true);
      from += step;
      if (kept === 0) continue;
      keep(kept);
      parts = fewestParts(codes.length);
    }
  }
  return width === Infinity ? best.sort(byRating) : best;
}
