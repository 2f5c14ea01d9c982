import { allCodes, type Codes, type PackedCode, pack, unpackScore } from '../../engine/packed.js';
import { LEVEL_NAMES, LEVELS, type Shape, sameShape } from '../../engine/rules.js';
import type { Row } from '../../engine/score.js';
import { Lookahead } from '../search/lookahead.js';
import { split } from '../search/parts.js';
import { createRatingTools } from '../search/rating-tools.js';
import { type Choice, type Node, OutOfTime, Search } from '../search/search.js';
import { distinctCodes } from '../search/shortlist.js';
import { bestShippedFor, isReviewedExactly } from '../strategies/shipped.js';
import { branchOf, follow, guessOf, type Tree } from '../strategies/tree.js';
import { treeOf } from '../strategies/tree-cache.js';

const BEAM_WIDTH = 4;
/** A worker keeps this many coaches: one for each level, and one for a custom board. */
const MAX_COACHES = LEVEL_NAMES.length + 1;
const MAX_MEMO_ENTRIES = 100_000;

/** The lookahead and the searches of one shape, with what they have found so far. */
export class Coach {
  readonly codes: Codes;
  readonly lookahead: Lookahead;
  readonly exact: Search;
  readonly #beam: Search;

  constructor(readonly shape: Shape) {
    this.codes = allCodes(shape);
    const tools = createRatingTools(shape);
    this.lookahead = new Lookahead(tools, this.codes.length);
    this.exact = new Search(tools, Infinity, this.codes.length, MAX_MEMO_ENTRIES);
    this.#beam = new Search(tools, BEAM_WIDTH, this.codes.length, MAX_MEMO_ENTRIES);
    const optimal = isReviewedExactly(shape) ? treeOf(bestShippedFor(shape)) : undefined;
    if (optimal) this.#learn(optimal, this.codes);
  }

  /** The searches that can usually finish with this many codes left, the quickest first. */
  searchesFor(remaining: number): Search[] {
    const [beamUpTo, exactUpTo] = this.#reach();
    if (remaining <= exactUpTo) return remaining <= 12 ? [this.exact] : [this.#beam, this.exact];
    return remaining <= beamUpTo ? [this.#beam] : [];
  }

  /** What the best shipped strategy plays after these rows. */
  shippedGuess(rows: readonly Row[]): PackedCode | undefined {
    const guess = follow(treeOf(bestShippedFor(this.shape)), rows);
    return guess === undefined ? undefined : pack(guess);
  }

  /**
   * Stores an optimal tree's choices in the exact search, and returns the tree's total. Each of its
   * branches is optimal too, so the search is spared its costliest nodes.
   */
  #learn(tree: Tree, codes: Codes): number {
    const { pegs } = this.shape;
    const guess = pack(guessOf(tree));
    let total = codes.length;
    for (const part of split(pegs, codes, guess)) {
      total += this.#learn(branchOf(tree, unpackScore(pegs, part.score)) as Tree, part.codes);
    }
    if (codes.length > 2) this.exact.learn(codes, { guess, total });
    return total;
  }

  #reach(): [beam: number, exact: number] {
    const size = this.codes.length;
    if (size <= 1296) return [size, size];
    if (size <= 4096 || sameShape(this.shape, LEVELS.numbers)) return [size, 150];
    return size <= 32_768 ? [400, 25] : [100, 12];
  }
}

const coaches: Coach[] = [];

export function coachFor(shape: Shape): Coach {
  const place = coaches.findIndex((coach) => sameShape(coach.shape, shape));
  const coach = place < 0 ? new Coach(shape) : (coaches.splice(place, 1)[0] as Coach);
  if (coaches.push(coach) > MAX_COACHES) coaches.shift();
  return coach;
}

/** The result of `work`, or nothing if the search runs past the deadline. */
export function searchUntil<T>(search: Search, deadline: number, work: () => T): T | undefined {
  search.deadline = deadline;
  try {
    return performance.now() < deadline ? work() : undefined;
  } catch (error) {
    if (error instanceof OutOfTime) return undefined;
    throw error;
  }
}

/** A search's best guess, or a code that is still possible and does as well. */
export function preferPossible(search: Search, node: Node): Choice {
  let best = search.choose(node) as Choice;
  if (node.codes.includes(best.guess)) return best;
  // Totals are whole numbers, so a cutoff of one above the best lets a tie through.
  let cutoff = best.total + 1;
  for (const guess of distinctCodes(search.tools, node.codes, node.symmetry)) {
    const total = search.totalWith(node, guess, cutoff);
    if (total >= cutoff) continue;
    best = { guess, total };
    cutoff = total;
  }
  return best;
}
