import type { PackedCode } from '../../engine/packed.js';
import type { Node } from '../search/search.js';
import { type Coach, preferPossible, searchUntil } from './coach.js';
import { FEW_ROWS } from './hint.js';

/**
 * The time limit for grading one row. On a custom board of few rows, proving a sure win from the
 * opening could otherwise use up the whole review's time.
 */
const MOST_MS_A_ROW = 1000;

/** The expected guesses that a move lost against `best`. */
export interface Skill {
  readonly lost: number;
  readonly best: PackedCode;
  readonly exact: boolean;
}

/**
 * Grades a guess by the rows that `node` has left, as a hint would choose it: a sure win comes
 * before a quick one. `unlimited` is its grade where rows never run out.
 */
export function skillInRowsLeft(
  coach: Coach,
  node: Node,
  guess: PackedCode,
  unlimited: Skill,
  deadline: number,
): Skill {
  const { codes, guesses } = node;
  if (guesses === 1) {
    return { lost: codes.includes(guess) ? 0 : 1, best: codes[0] as PackedCode, exact: true };
  }
  const { exact: search } = coach;
  if (guesses > FEW_ROWS || !coach.searchesFor(codes.length).includes(search)) return unlimited;
  const until = Math.min(deadline, performance.now() + MOST_MS_A_ROW);
  const skill = searchUntil(search, until, (): Skill => {
    if (!search.choose(node)) return unlimited;
    const best = preferPossible(search, node);
    const played = search.totalWith(node, guess);
    // A guess that gives up a sure win costs at least one guess for one of the codes.
    const lost =
      played === Infinity
        ? Math.max(unlimited.lost, 1 / codes.length)
        : (played - best.total) / codes.length;
    return { lost, best: best.guess, exact: true };
  });
  return skill ?? { ...unlimited, exact: false };
}
