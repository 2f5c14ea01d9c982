// Strategy files and the command line write a guess as the digits that a player would type.

import { type Code, codeOf } from '../../engine/code.js';
import { isCode, type Shape } from '../../engine/rules.js';
import { digitsOf, pegsOfDigits } from '../../engine/symbols.js';
import type { Tree } from './tree.js';

/** Only the tenth peg is written otherwise than it is stored. */
function hasTenth({ colours }: Shape): boolean {
  return colours === 10;
}

/** The code for a text that has passed `isWrittenGuess`. */
export function parseGuess(text: string): Code {
  return codeOf(pegsOfDigits(text));
}

export function isWrittenGuess(shape: Shape, text: string): boolean {
  return text.length === shape.pegs && isCode(shape, parseGuess(text));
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
  return hasTenth(shape) ? respell(tree, digitsOf) : tree;
}

export function readTree(shape: Shape, written: Tree): Tree {
  return hasTenth(shape) ? respell(written, parseGuess) : written;
}
