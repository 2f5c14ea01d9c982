import { type Codes, type PackedCode, scorePacked } from '../../engine/packed.js';
import { leastMeasure, likelyMeasure, type Measure } from './measures.js';
import { Memo, type MemoEntry } from './memo.js';
import { type Part, split } from './parts.js';
import type { RatingTools } from './rating-tools.js';
import { shortlist } from './shortlist.js';
import { type Symmetry, symmetryAfter } from './symmetry.js';

/** A point in a game, as a search sees it. */
export interface Node {
  readonly codes: Codes;
  readonly symmetry: Symmetry;
  /** How many more guesses may be played, or Infinity. */
  readonly guesses: number;
}

export interface Choice {
  readonly guess: PackedCode;
  /** The sum, over the codes, of the guesses that each takes from here. */
  readonly total: number;
}

export class OutOfTime extends Error {}

/**
 * With more codes than this, the lower bound is too loose to be worth working out in a beam search.
 */
const BEAM_BOUND_UP_TO = 40;

function bySize(a: Part, b: Part): number {
  return a.codes.length - b.codes.length;
}

/**
 * Branch and bound for the least total. It tries the `width` likeliest guesses at each node, or
 * with a width of Infinity every guess that the bounds leave, which proves its totals optimal.
 */
export class Search {
  /** A time by `performance.now()`. After it the search throws `OutOfTime`, but keeps its memo. */
  deadline = Infinity;
  readonly #memo: Memo;
  readonly #least: Measure[] = [];
  readonly #likely: Measure[] = [];

  /** `limit` is the most codes that a node will have. */
  constructor(
    readonly tools: RatingTools,
    readonly width: number,
    readonly limit: number,
    maxEntries = 1_000_000,
  ) {
    this.#memo = new Memo(maxEntries);
  }

  /** The best guess, or nothing where none was found that solves every code in time. */
  choose(node: Node): Choice | undefined {
    const { codes, guesses } = node;
    if (codes.length <= 2) {
      const total = 2 * codes.length - 1;
      return guesses < codes.length ? undefined : { guess: codes[0] as number, total };
    }
    const entry = this.#bound(node, this.#recall(codes, guesses));
    this.#settle(node, entry, Infinity);
    return entry.settled ? { guess: entry.guess, total: entry.least } : undefined;
  }

  /**
   * The total after playing `guess`. Once that is known to reach `cutoff`, it returns some number
   * that is at least `cutoff`.
   */
  totalWith(node: Node, guess: PackedCode, cutoff = Infinity): number {
    if (performance.now() > this.deadline) throw new OutOfTime();
    const guesses = node.guesses - 1;
    const { weights } = this.#measure(this.#least, leastMeasure, guesses);
    let total = node.codes.length;
    const open: Part[] = [];
    for (const part of split(this.tools.shape.pegs, node.codes, guess)) {
      const size = part.codes.length;
      if (size === node.codes.length) return Infinity;
      total += weights[size] as number;
      if (size > 2 && !this.#hasPerfectCode(part.codes)) open.push(part);
    }
    if (total >= cutoff || open.length === 0) return total;

    // The total is raised in three passes, each costlier than the last: read the memo, look one
    // guess ahead, and solve each part.
    open.sort(bySize);
    const symmetry = symmetryAfter(node.symmetry, guess);
    const children = open.map(({ codes }) => {
      const entry = this.#recall(codes, guesses);
      total += entry.least - (weights[codes.length] as number);
      return { codes, symmetry, guesses, entry };
    });
    for (let index = children.length - 1; index >= 0 && total < cutoff; index--) {
      const child = children[index] as (typeof children)[number];
      total -= child.entry.least;
      total += this.#bound(child, child.entry).least;
    }
    for (let index = children.length - 1; index >= 0 && total < cutoff; index--) {
      const child = children[index] as (typeof children)[number];
      total -= child.entry.least;
      this.#settle(child, child.entry, cutoff - total);
      total += child.entry.least;
    }
    return total;
  }

  /**
   * Stores a choice that an earlier search proved best for these codes, with no limit on guesses.
   */
  learn(codes: Codes, { guess, total }: Choice): void {
    Object.assign(this.#recall(codes, Infinity), { guess, least: total, settled: true });
  }

  #measure(kept: Measure[], make: typeof leastMeasure, guesses: number): Measure {
    const index = guesses === Infinity ? 0 : guesses + 1;
    kept[index] ??= make(this.tools.shape.pegs, this.limit, guesses);
    return kept[index];
  }

  #recall(codes: Codes, guesses: number): MemoEntry {
    const { weights } = this.#measure(this.#least, leastMeasure, guesses);
    return this.#memo.entryFor(codes, guesses, weights[codes.length] as number);
  }

  /** Whether one of a few codes tells all the others apart, which meets the lower bound. */
  #hasPerfectCode(codes: Codes): boolean {
    if (codes.length > 6) return false;
    const { pegs } = this.tools.shape;
    for (const guess of codes) {
      let seen = 0;
      let told = 0;
      for (; told < codes.length; told++) {
        // Scores 32 apart share a bit. At worst a perfect code is missed here, and found by the
        // full search.
        const bit = 1 << scorePacked(pegs, codes[told] as number, guess);
        if (seen & bit) break;
        seen |= bit;
      }
      if (told === codes.length) return true;
    }
    return false;
  }

  /** Raises a new entry to the best bound that any one guess allows. */
  #bound(node: Node, entry: MemoEntry): MemoEntry {
    const { codes, symmetry, guesses } = node;
    if (entry.guess !== 0 || entry.least === Infinity) return entry;
    if (this.width < Infinity && codes.length > BEAM_BOUND_UP_TO) return entry;
    const least = this.#measure(this.#least, leastMeasure, guesses - 1);
    const [best] = shortlist(this.tools, codes, symmetry, least, 1);
    entry.least = best ? codes.length + best.rating : Infinity;
    entry.guess = best?.guess ?? 0;
    return entry;
  }

  /** Settles an entry, or shows that its total is at least `cutoff`. */
  #settle(node: Node, entry: MemoEntry, cutoff: number): void {
    if (entry.settled || entry.least >= cutoff) return;
    const { codes, symmetry, guesses } = node;
    const promising = entry.guess;
    let best = cutoff;
    let bestGuess = promising;
    if (promising !== 0) best = Math.min(best, this.totalWith(node, promising, best));
    if (best > entry.least) {
      const exact = this.width === Infinity;
      const measure = exact
        ? this.#measure(this.#least, leastMeasure, guesses - 1)
        : this.#measure(this.#likely, likelyMeasure, guesses - 1);
      const threshold = exact ? best - codes.length : Infinity;
      for (const { guess, rating } of shortlist(
        this.tools,
        codes,
        symmetry,
        measure,
        this.width,
        threshold,
      )) {
        if (best <= entry.least || (exact && codes.length + rating >= best)) break;
        const total = guess === promising ? best : this.totalWith(node, guess, best);
        if (total < best) {
          best = total;
          bestGuess = guess;
        }
      }
    }
    entry.least = best;
    entry.guess = bestGuess;
    entry.settled = best < cutoff;
  }
}
