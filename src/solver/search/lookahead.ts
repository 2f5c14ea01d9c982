import type { Codes, PackedCode } from '../../engine/packed.js';
import { likelyMeasure, type Measure } from './measures.js';
import { split } from './parts.js';
import type { RatingTools } from './rating-tools.js';
import type { Choice, Node } from './search.js';
import { shortlist } from './shortlist.js';

/**
 * If rating every guess would take more comparisons than this, about a tenth of a second, guesses
 * are first shortlisted on a sample of the codes.
 */
const MAX_COMPARISONS = 200_000_000;
const FINALISTS = 48;

/** Picks about `size` codes by a hash, because every nth code would have the same last pegs. */
function sample(codes: Codes, size: number): Codes {
  const below = (size / codes.length) * 2 ** 32;
  return codes.filter((_, index) => Math.imul(index, 0x9e3779b1) >>> 0 < below);
}

/** Looks one guess ahead and estimates the rest, so it answers quickly on any shape. */
export class Lookahead {
  readonly #measure: Measure;

  constructor(
    readonly tools: RatingTools,
    limit: number,
  ) {
    this.#measure = likelyMeasure(tools.shape.pegs, limit, Infinity);
  }

  /** `among` narrows the choice to those guesses. */
  choose(node: Node, among: readonly PackedCode[] = this.#finalists(node)): Choice {
    const isProbe = ({ guess }: Choice): number => Number(!node.codes.includes(guess));
    const choices = among.map((guess) => ({ guess, total: this.totalWith(node, guess) }));
    return choices.sort((a, b) => a.total - b.total || isProbe(a) - isProbe(b))[0] as Choice;
  }

  totalWith({ codes }: Node, guess: PackedCode): number {
    return split(this.tools.shape.pegs, codes, guess).reduce(
      (total, part) => total + (this.#measure.weights[part.codes.length] as number),
      codes.length,
    );
  }

  #finalists({ codes, symmetry }: Node): PackedCode[] {
    const room = MAX_COMPARISONS / this.tools.distinctGuesses(codes, symmetry).length;
    const rated =
      codes.length <= room
        ? shortlist(this.tools, codes, symmetry, this.#measure, 1)
        : shortlist(this.tools, sample(codes, room), symmetry, this.#measure, FINALISTS);
    return rated.map(({ guess }) => guess);
  }
}
