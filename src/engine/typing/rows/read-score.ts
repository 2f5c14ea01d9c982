import type { Score } from '../../score.js';
import { quotable } from '../fault.js';
import { isWrittenWithoutSpaces } from '../words.js';
import type { Notation, ScoreWords } from './notations.js';
import { countPlaces, labelOf, type Token, tokensOf } from './tokens.js';

/** A row parted into its score and the text before it. */
export interface Scored {
  readonly kind: 'scored';
  readonly guess: string;
  readonly score: Score;
  /**
   * Whether the score is in a number game's notation. Null for a word such as "nothing", which
   * suits any game.
   */
  readonly ofNumbers: boolean | null;
}

/** A `word` is the player's own text, so a view must escape it. */
export type ScoreFault =
  | { readonly kind: 'no-score' }
  /**
   * Half a score that is unclear alone, such as `1b`: a black in English, but a white in Korean.
   */
  | { readonly kind: 'half-score'; readonly word: string }
  /** A score with two readings, such as `1b 2c` in Polish, where c is black and b is white. */
  | { readonly kind: 'two-scores'; readonly word: string };

/** A count, with the name that stands beside it. */
interface Named {
  readonly count: number;
  readonly label: string;
}

/** A way to read the end of a row: the token at which its score begins, and the counts. */
interface Tail {
  readonly from: Token;
  readonly first: Named;
  readonly second?: Named;
}

const MOST_WORDS_IN_NAME = 4;
const WORD = /^[\p{L}\p{M}]+$/u;
const IN_DIGITS = /^[\d\s\p{P}]+$/u;

/** The last few tokens before `end`, in each length that a name can have. */
function endings(tokens: readonly Token[], end: number): Token[][] {
  const length = Math.min(MOST_WORDS_IN_NAME, end);
  return Array.from({ length }, (_, extra) => tokens.slice(end - 1 - extra, end));
}

/** In "2 red 1 white", the 2 red is half of a score, and must not become two more pegs. */
function followsHalf(tokens: readonly Token[], place: number): boolean {
  const before = tokens.slice(0, place);
  const stop = before.findLastIndex(
    ({ spelling, count }) => count !== undefined || !WORD.test(spelling),
  );
  const number = before[stop];
  return stop < place - 1 && (number?.count !== undefined || /\d/.test(number?.spelling ?? ''));
}

/** The readings of a row's end, those with both counts first. */
function tailsOf(row: string, tokens: readonly Token[], { and }: ScoreWords): Tail[] {
  const places = countPlaces(tokens);
  const [earlier, last] = [places.at(-2), places.at(-1)];
  if (last === undefined) return [];
  const named = (place: number, name: readonly Token[]): Named => ({
    count: tokens[place]?.count ?? 0,
    label: labelOf(name),
  });
  const tail = (from: Token | undefined, first: Named, second?: Named): Tail[] =>
    from ? [{ from, first, second }] : [];
  const between = earlier === undefined ? [] : tokens.slice(earlier + 1, last);
  // A word for "and" may also be a letter of some notation, so it is tried both ways.
  const middles = [between, between.filter(({ spelling }) => !and.has(spelling))];
  const after = tokens.slice(last + 1);

  if (after.length > 0) {
    const pairs = middles.flatMap((middle) =>
      earlier === undefined
        ? []
        : tail(tokens[earlier], named(earlier, middle), named(last, after)),
    );
    return [...pairs, ...(followsHalf(tokens, last) ? [] : tail(tokens[last], named(last, after)))];
  }
  const pairs = middles.flatMap((middle) =>
    endings(tokens, earlier ?? 0).flatMap((name) =>
      tail(name[0], named(earlier ?? 0, name), named(last, middle)),
    ),
  );
  // "red green black 1" may be a guess of four pegs. So a lone name before its count is a score
  // only in a script without spaces, as in 黒1.
  const name = tokens[last - 1];
  const standsApart =
    name && isWrittenWithoutSpaces(name.spelling) && /\s/.test(row.charAt(name.start - 1));
  const isHalf = earlier === last - 2 && !/\d/.test(tokens[earlier - 1]?.spelling ?? '0');
  return [...pairs, ...(standsApart && !isHalf ? tail(name, named(last, [name])) : [])];
}

type Meaning = Pick<Scored, 'score' | 'ofNumbers'> | 'half-score' | 'two-scores';

function meaningOfPair(
  first: Named,
  second: Named,
  guess: string,
  words: ScoreWords,
): Meaning | undefined {
  const reads = (black: Named, white: Named) => (notation: Notation) =>
    notation.black.has(black.label) && notation.white.has(white.label);
  const inOrder = words.all.find(reads(first, second));
  const reversed = words.all.find(reads(second, first));
  if (!inOrder) {
    const score = { black: second.count, white: first.count };
    return reversed && { score, ofNumbers: reversed.ofNumbers };
  }
  // Where both orders can be read, the score must be as the bot would write it after such a guess.
  const isUsual = words.own.includes(inOrder) && (!inOrder.ofNumbers || IN_DIGITS.test(guess));
  const isInDoubt = reversed && !isUsual && first.count !== second.count;
  const score = { black: first.count, white: second.count };
  return isInDoubt ? 'two-scores' : { score, ofNumbers: inOrder.ofNumbers };
}

function meaningOfOne({ count, label }: Named, { all }: ScoreWords): Meaning | undefined {
  const asBlack = all.find(({ black }) => black.has(label));
  const asWhite = all.find(({ white }) => white.has(label));
  const notation = asBlack ?? asWhite;
  if (!notation) return undefined;
  const isLetter = label.length === 1 && !isWrittenWithoutSpaces(label);
  if (isLetter || (asBlack && asWhite)) return 'half-score';
  const score = asBlack ? { black: count, white: 0 } : { black: 0, white: count };
  return { score, ofNumbers: notation.ofNumbers };
}

/** Reads the score with which a row ends. */
export function readScore(row: string, words: ScoreWords): Scored | ScoreFault {
  const tokens = tokensOf(row);
  const nothing = endings(tokens, tokens.length).findLast((name) =>
    words.nothing.has(labelOf(name)),
  )?.[0];
  if (nothing) {
    const score = { black: 0, white: 0 };
    return { kind: 'scored', guess: row.slice(0, nothing.start), score, ofNumbers: null };
  }
  for (const { from, first, second } of tailsOf(row, tokens, words)) {
    const guess = row.slice(0, from.start);
    const meaning = second
      ? meaningOfPair(first, second, guess, words)
      : meaningOfOne(first, words);
    if (typeof meaning === 'string')
      return { kind: meaning, word: quotable(row.slice(from.start)) };
    if (meaning) return { kind: 'scored', guess, ...meaning };
  }
  return { kind: 'no-score' };
}
