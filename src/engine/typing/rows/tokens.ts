import { fold } from '../fold.js';

/** A word, a number or a symbol of a typed row, and where it begins. */
export interface Token {
  readonly spelling: string;
  readonly start: number;
  /** The number of keys that the token could stand for, if any. */
  readonly count: number | undefined;
}

const TOKEN = /\d+|[\p{L}\p{M}]+|[^\p{P}\p{Z}\p{Cc}`~|+=<>→]/gu;
const COUNT_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six'];

/** Filler words that may stand between a score's counts and their names, and are ignored. */
const PASSED_OVER = new Set([
  ...'and but is are in at the its their of both peg pegs key keys pin pins'.split(' '),
  ...'number numbers digit digits colour colours color colors 개 個 个'.split(' '),
]);

function countOf(spelling: string): number | undefined {
  if (/^\d$/.test(spelling)) return Number(spelling);
  if (spelling === 'no') return 0;
  return COUNT_WORDS.includes(spelling) ? COUNT_WORDS.indexOf(spelling) : undefined;
}

export function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: word, index }) => {
    const spelling = fold(word);
    return { spelling, start: index, count: countOf(spelling) };
  }).filter(({ spelling }) => spelling && !PASSED_OVER.has(spelling));
}

/** The one spelling by which a name of one word or of several is looked up. */
export function labelOf(tokens: readonly Token[]): string {
  return tokens.map(({ spelling }) => spelling).join('');
}

/** The places of the tokens that are counts. */
export function countPlaces(tokens: readonly Token[]): number[] {
  return tokens.flatMap(({ count }, place) => (count === undefined ? [] : place));
}
