import type { Code } from '../../engine/code.js';
import type { Shape } from '../../engine/rules.js';
import type { Row, Score } from '../../engine/score.js';

/** A guess and what follows each score, or just the guess where it is sure to win. */
export type Tree = Code | { readonly guess: Code; readonly next?: Readonly<Record<string, Tree>> };

export interface Strategy {
  readonly name: string;
  readonly rules: Shape;
  readonly tree: Tree;
}

export function branchKey({ black, white }: Score): string {
  return `${black},${white}`;
}

export function guessOf(tree: Tree): Code {
  return typeof tree === 'string' ? tree : tree.guess;
}

export function branchOf(tree: Tree, score: Score): Tree | undefined {
  return typeof tree === 'string' ? undefined : tree.next?.[branchKey(score)];
}

/** The tree's next guess, unless the rows have left it. */
export function follow(tree: Tree | undefined, rows: readonly Row[]): Code | undefined {
  let node = tree;
  for (const { guess, score } of rows) {
    node = node && guessOf(node) === guess ? branchOf(node, score) : undefined;
  }
  return node && guessOf(node);
}
