import { countScores } from '../../engine/packed.js';

/**
 * A way to rate a guess by the parts it leaves: the lower the better. A guess that wins leaves no
 * part for that code. Weights must be convex from size 1 up, so that an even split rates best.
 */
export interface Measure {
  /** The weight of a part, by its size. */
  readonly weights: Float64Array;
  /** Whether the rating is the heaviest part's weight instead of the sum of all. */
  readonly worstOnly: boolean;
}

/** Rounding makes every sum exact, so ties fall the same way in any order and on any machine. */
const PRECISION = 2 ** 16;

function measure(limit: number, weigh: (size: number) => number, worstOnly = false): Measure {
  const weights = new Float64Array(limit + 1);
  for (let size = 1; size <= limit; size++)
    weights[size] = Math.round(weigh(size) * PRECISION) / PRECISION;
  return { weights, worstOnly };
}

/** Each gives a part of one code no weight, since these methods count the win as such a part. */
export const GREEDY_MEASURES = {
  knuth: (limit: number): Measure => measure(limit, (size) => size - 1, true),
  'most-parts': (limit: number): Measure => measure(limit, (size) => size - 1),
  'expected-size': (limit: number): Measure => measure(limit, (size) => size * (size - 1)),
  entropy: (limit: number): Measure => measure(limit, (size) => size * Math.log2(size)),
} as const;

/** The total if every guess won for one code and used every other score: no tree does better. */
function leastTotal(pegs: number, size: number, guesses: number): number {
  let total = 0;
  let unsolved = size;
  for (let turn = 1, wins = 1; unsolved > 0; turn++, wins *= countScores(pegs) - 1) {
    if (turn > guesses) return Infinity;
    total += unsolved;
    unsolved -= wins;
  }
  return total;
}

/**
 * How many more guesses it takes when e times as many codes are left, by the number of pegs. The
 * figures were fitted to the totals of built trees.
 */
const SLOPES: Readonly<Record<number, number>> = { 3: 0.62, 4: 0.46, 5: 0.42, 6: 0.38 };

/** About what good play needs in total for this many codes. Exact for one and two. */
export function likelyTotal(pegs: number, size: number): number {
  const beyondPerfect = Math.log1p(Math.max(0, size - 2) / (pegs + 4));
  return 2 * size - 1 + size * (SLOPES[pegs] as number) * beyondPerfect;
}

export function leastMeasure(pegs: number, limit: number, guesses: number): Measure {
  return measure(limit, (size) => leastTotal(pegs, size, guesses));
}

export function likelyMeasure(pegs: number, limit: number, guesses: number): Measure {
  return measure(limit, (size) =>
    leastTotal(pegs, size, guesses) < Infinity ? likelyTotal(pegs, size) : Infinity,
  );
}

/** The best rating that `size` codes could get in this many parts. */
export function evenRating({ weights, worstOnly }: Measure, size: number, parts: number): number {
  const small = Math.floor(size / parts);
  const large = size - small * parts;
  const smallWeight = weights[small] as number;
  if (large === 0) return worstOnly ? smallWeight : parts * smallWeight;
  const largeWeight = weights[small + 1] as number;
  return worstOnly ? largeWeight : large * largeWeight + (parts - large) * smallWeight;
}
