import type { Code } from '../../engine/code.js';
import { isCode, type Shape } from '../../engine/rules.js';
import type { Tree } from './tree.js';

/*
 * Strategy files and the command line write each peg as its number, and the tenth as 0. So on a
 * board of digits, a guess reads as the player sees it.
 */
const TENTH = { inCode: 'a', written: '0' } as const;

function hasTenth({ colours }: Shape): boolean {
  return colours === 10;
}

export function writeGuess(code: Code): string {
  return code.replaceAll(TENTH.inCode, TENTH.written);
}

/** The code for a text that has passed `isWrittenGuess`. */
export function readGuess(text: string): Code {
  return text.replaceAll(TENTH.written, TENTH.inCode);
}

export function isWrittenGuess(shape: Shape, text: string): boolean {
  return !text.includes(TENTH.inCode) && isCode(shape, readGuess(text));
}

/** What a written guess must be, for a refusal. */
export function describeGuess(shape: Shape): string {
  const range = hasTenth(shape) ? '0 to 9' : `1 to ${shape.colours}`;
  return `${shape.pegs} ${shape.repeats ? '' : 'different '}digits from ${range}`;
}

function respell(tree: Tree, spell: (guess: string) => string): Tree {
  if (typeof tree === 'string') return spell(tree);
  const next = Object.entries(tree.next ?? {}).map(([key, branch]) => [
    key,
    respell(branch, spell),
  ]);
  return { guess: spell(tree.guess), next: Object.fromEntries(next) };
}

export function writeTree(shape: Shape, tree: Tree): Tree {
  return hasTenth(shape) ? respell(tree, writeGuess) : tree;
}

export function readTree(shape: Shape, written: Tree): Tree {
  return hasTenth(shape) ? respell(written, readGuess) : written;
}
