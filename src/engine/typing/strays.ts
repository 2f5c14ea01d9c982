import { COLOUR_PEGS, COLOURS } from '../code.js';
import type { Shape } from '../rules.js';
import type { GuessFault } from './fault.js';
import type { Word } from './words.js';

const LETTERS = COLOUR_PEGS.map((peg) => COLOURS[peg].letter.toLowerCase());
const NUMBER = /^\d{1,2}$/;
const CLOSES_NUMBER = /^[.):\]]$/;
/** "1b" or "2w", in any language. */
const KEY_COUNT = /^\d\p{L}$/u;

/** The pegs of letters that stand for a whole row. */
function lettered(word: Word | undefined): number[] | undefined {
  const pegs = [...(word?.spelling ?? '')].map((letter) => LETTERS.indexOf(letter) + 1);
  return pegs.length > 2 && !pegs.includes(0) ? pegs : undefined;
}

/**
 * Detects a row that was pasted from a board: perhaps its number, its pegs, and then its letters,
 * counts or keys.
 */
export function pastedRow(words: readonly Word[], shape: Shape): GuessFault | undefined {
  const row = words.slice(NUMBER.test(words[0]?.spelling ?? '') ? 1 : 0);
  const end = row.findIndex(({ peg, key }) => !peg || key);
  if (end < 0) return undefined;
  const drawn = row.slice(0, end).map(({ peg }) => peg);
  const rest = row.slice(end);
  const letters = lettered(rest[0]);
  const counts = rest.slice(letters ? 1 : 0).slice(0, 2);
  const scored =
    rest[0]?.key ||
    (counts.length === 2 && counts.every(({ spelling }) => KEY_COUNT.test(spelling)));
  const pegs = drawn.length > 0 ? drawn : (letters ?? []);
  const doubled = drawn.length > 0 && letters?.length === drawn.length;
  // With fewer pegs than a row has, the text after them may be the rest of an ordinary guess.
  const isRow = pegs.length >= shape.pegs && (scored || doubled);
  return isRow ? { kind: 'pasted-row', pegs: pegs.join('') } : undefined;
}

/**
 * Detects a list number, like the "1." of "1. red red blue". "1.2.3.4" has none, since the same
 * mark separates all of its pegs.
 */
export function listNumber(words: readonly Word[]): GuessFault | undefined {
  const parted = words.slice(0, -1);
  for (const { text, spelling, before = '', after = '' } of parted) {
    if (!NUMBER.test(spelling)) continue;
    if (before === '#' && words.some((word) => word.before !== '#')) {
      return { kind: 'list-number', word: `#${text}` };
    }
    const partsAll = parted.length > 1 && parted.every((word) => word.after === after);
    if (CLOSES_NUMBER.test(after) && !partsAll) {
      return { kind: 'list-number', word: text + after };
    }
  }
  return undefined;
}
