import { allCodes, type Codes, pack, unpack, unpackScore } from '../../engine/packed.js';
import type { Shape } from '../../engine/rules.js';
import { digitsOf } from '../../engine/symbols.js';
import { split } from '../search/parts.js';
import { branchKey, branchOf, guessOf, type Tree } from './tree.js';

export interface Figures {
  readonly codes: number;
  /** The sum of guesses over every code. */
  readonly total: number;
  readonly worst: number;
  /** How many codes are solved in 1, 2, 3… guesses. */
  readonly distribution: readonly number[];
}

/** A tree with no answer to a score that some code gives. */
interface Gap {
  readonly gap: string;
}

export function replay(shape: Shape, tree: Tree): Figures | Gap {
  const distribution: number[] = [];

  function play(node: Tree, codes: Codes, path: readonly string[]): Gap | undefined {
    const guess = guessOf(node);
    distribution[path.length] =
      (distribution[path.length] ?? 0) + Number(codes.includes(pack(guess)));
    for (const part of split(shape.pegs, codes, pack(guess))) {
      const score = unpackScore(shape.pegs, part.score);
      const rows = [...path, `${digitsOf(guess)} scores ${branchKey(score)}`];
      const branch = branchOf(node, score);
      if (!branch) {
        const code = digitsOf(unpack(part.codes[0] as number));
        return {
          gap: `the code ${code} is never solved: no guess follows ${rows.join(', then ')}`,
        };
      }
      const gap = play(branch, part.codes, rows);
      if (gap) return gap;
    }
    return undefined;
  }

  const codes = allCodes(shape);
  return (
    play(tree, codes, []) ?? {
      codes: codes.length,
      total: distribution.reduce((sum, solved, turn) => sum + solved * (turn + 1), 0),
      worst: distribution.length,
      distribution,
    }
  );
}
