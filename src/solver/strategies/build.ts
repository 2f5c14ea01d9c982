import type { Code } from '../../engine/code.js';
import { allCodes, type PackedCode, pack, unpack, unpackScore } from '../../engine/packed.js';
import type { Shape } from '../../engine/rules.js';
import { digitsOf } from '../../engine/symbols.js';
import { GREEDY_MEASURES, likelyMeasure } from '../search/measures.js';
import { split } from '../search/parts.js';
import type { Rater } from '../search/rater.js';
import { createRatingTools, type RatingTools } from '../search/rating-tools.js';
import { type Choice, type Node, Search } from '../search/search.js';
import { shortlist } from '../search/shortlist.js';
import { openingSymmetry, symmetryAfter } from '../search/symmetry.js';
import { DEFAULT_WIDTH, type Method } from './methods.js';
import { branchKey, type Tree } from './tree.js';

export interface Plan {
  readonly shape: Shape;
  readonly method: Method;
  readonly first?: Code | undefined;
  readonly maxGuesses?: number | undefined;
  /** For `beam`: the guesses tried at each node. */
  readonly width?: number | undefined;
  readonly rater?: Rater;
  /** Told of each step of the work, in a line of text. */
  readonly report?: (step: string) => void;
}

type Chooser = (node: Node) => PackedCode | undefined;

/**
 * Chooses the first guess. That is nearly all of the work, so progress is reported after each
 * opening.
 */
function chooseOpening(search: Search, root: Node, report: Plan['report']): PackedCode | undefined {
  const { tools, width, limit } = search;
  const measure = likelyMeasure(tools.shape.pegs, limit, root.guesses - 1);
  const openings = shortlist(tools, root.codes, root.symmetry, measure, width);
  let best: Choice | undefined;
  for (const [index, { guess }] of openings.entries()) {
    const cutoff = best?.total ?? Infinity;
    const total = search.totalWith(root, guess, cutoff);
    if (total < cutoff) best = { guess, total };
    const result = total < cutoff ? `total ${total}` : 'ruled out';
    report?.(`Opening ${digitsOf(unpack(guess))} (${index + 1} of ${openings.length}): ${result}`);
  }
  return best?.guess;
}

function chooserFor(tools: RatingTools, plan: Plan, root: Node): Chooser {
  const { method, width = DEFAULT_WIDTH } = plan;
  const limit = root.codes.length;
  if (method === 'simple') return ({ codes }) => codes[0];
  if (method === 'beam' || method === 'optimal') {
    const search = new Search(tools, method === 'beam' ? width : Infinity, limit);
    return (node) =>
      node === root ? chooseOpening(search, root, plan.report) : search.choose(node)?.guess;
  }
  const measure = GREEDY_MEASURES[method](limit);
  return ({ codes, symmetry }) =>
    codes.length <= 2 ? codes[0] : shortlist(tools, codes, symmetry, measure, 1)[0]?.guess;
}

/** The method's tree, or nothing where it found none within `maxGuesses`. */
export function buildTree(plan: Plan): Tree | undefined {
  const { shape, first, maxGuesses = Infinity, report } = plan;
  const codes = allCodes(shape);
  const root = { codes, symmetry: openingSymmetry(shape), guesses: maxGuesses };
  const choose = chooserFor(createRatingTools(shape, plan.rater), plan, root);
  let placed = 0;

  function grow(node: Node, guess: PackedCode | undefined): Tree | undefined {
    if (guess === undefined || node.guesses < 1) return undefined;
    const parts = split(shape.pegs, node.codes, guess).sort((a, b) => a.score - b.score);
    if (node.codes.includes(guess)) placed++;
    if (parts.length === 0) return unpack(guess);
    const symmetry = symmetryAfter(node.symmetry, guess);
    const next: Record<string, Tree> = {};
    for (const part of parts) {
      const child = { codes: part.codes, symmetry, guesses: node.guesses - 1 };
      const branch = grow(child, choose(child));
      if (!branch) return undefined;
      next[branchKey(unpackScore(shape.pegs, part.score))] = branch;
      if (node === root) report?.(`Placed ${placed} of ${codes.length} codes`);
    }
    return { guess: unpack(guess), next };
  }

  report?.(`Building by ${plan.method} for ${codes.length} codes`);
  return grow(root, first === undefined ? choose(root) : pack(first));
}
