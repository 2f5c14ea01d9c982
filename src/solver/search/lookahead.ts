import { likelyMeasure, type Measure } from './measures.js';
import { type Codes, type Packed, split } from './packed.js';
import type { Choice, Node } from './search.js';
import { type Board, shortlist } from './shortlist.js';

/** Comparisons beyond which guesses are sifted on a sample of the codes: about a tenth of a second. */
const MAX_COMPARISONS = 200_000_000;
const FINALISTS = 48;

/** Scattered by a hash, because codes at an even stride would share their last pegs. */
function sample(codes: Codes, size: number): Codes {
  const below = (size / codes.length) * 2 ** 32;
  return codes.filter((_, index) => Math.imul(index, 0x9e3779b1) >>> 0 < below);
}

/** Looks one guess ahead and estimates the rest, so it answers quickly on any board. */
export class Glance {
  readonly #measure: Measure;

  constructor(
    readonly board: Board,
    limit: number,
  ) {
    this.#measure = likelyMeasure(board.shape.pegs, limit, Infinity);
  }

  /** `among` narrows the choice to those guesses. */
  choose(node: Node, among: readonly Packed[] = this.#finalists(node)): Choice {
    const isProbe = ({ guess }: Choice): number => Number(!node.codes.includes(guess));
    const choices = among.map((guess) => ({ guess, total: this.totalWith(node, guess) }));
    return choices.sort((a, b) => a.total - b.total || isProbe(a) - isProbe(b))[0] as Choice;
  }

  totalWith({ codes }: Node, guess: Packed): number {
    return split(this.board.shape.pegs, codes, guess).reduce(
      (total, part) => total + (this.#measure.weights[part.codes.length] as number),
      codes.length,
    );
  }

  #finalists({ codes, symmetry }: Node): Packed[] {
    const room = MAX_COMPARISONS / this.board.distinctGuesses(codes, symmetry).length;
    const rated =
      codes.length <= room
        ? shortlist(this.board, codes, symmetry, this.#measure, 1)
        : shortlist(this.board, sample(codes, room), symmetry, this.#measure, FINALISTS);
    return rated.map(({ guess }) => guess);
  }
}
