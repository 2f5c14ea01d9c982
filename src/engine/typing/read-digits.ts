import type { Peg } from '../code.js';
import type { Shape } from '../rules.js';
import { pegsOfDigits } from '../symbols.js';
import type { Vocabulary } from '../vocabulary.js';
import { KEYCAP_NAMES } from './emoji.js';
import { type GuessFault, quotable } from './fault.js';
import { lexiconOf } from './lexicon.js';
import { listNumber } from './strays.js';
import { splitWords, type Word } from './words.js';

/**
 * The Chinese and Japanese numerals from 0 to 9, which Unicode does not count as digits. The
 * circles are what many keyboards give for 〇.
 */
const NUMERALS = [
  ...['〇零○◯', '一壹壱幺', '二贰貳弐', '三叁參参', '四肆'],
  ...['五伍', '六陆陸', '七柒', '八捌', '九玖'],
];
const NUMERAL = new RegExp(`[${NUMERALS.join('')}]`, 'g');
const SHORT_CODE = new RegExp(`:(${KEYCAP_NAMES.join('|')}):`, 'gi');

const DIGITS = /^\d+$/;
/** `1b 2c`, `1A2B` or `1 bull, 2 cows`, in any language, with its words run together. */
const SCORE = /^(?:\d[\p{L}\p{M}]+){2}$/u;

function withPlainDigits(typed: string): string {
  return typed
    .replace(NUMERAL, (numeral) => String(NUMERALS.findIndex((forms) => forms.includes(numeral))))
    .replace(SHORT_CODE, (_, name: string) => String(KEYCAP_NAMES.indexOf(name.toLowerCase())));
}

/** The guess in a row that was copied from a board with its number, its score or both. */
function copiedGuess(words: readonly Word[], { pegs }: Shape): Word | undefined {
  const hasNumber = /^\d{1,2}$/.test(words[0]?.spelling ?? '');
  const [guess, ...rest] = words.slice(hasNumber ? 1 : 0);
  if (guess?.spelling.length !== pegs || !DIGITS.test(guess.spelling)) return undefined;
  // Without a score, only its bracket or full stop tells a row's number from one digit too many.
  if (rest.length === 0) return listNumber(words) && guess;
  const isScored =
    rest.every(({ spelling }) => spelling) &&
    SCORE.test(rest.map(({ spelling }) => spelling).join(''));
  return isScored ? guess : undefined;
}

/** The pegs that were typed on a board of digits, however many. */
export function readDigits(
  typed: string,
  shape: Shape,
  vocabulary: Vocabulary,
): Peg[] | GuessFault {
  const words = splitWords(withPlainDigits(typed), vocabulary.emoji);
  const copied = copiedGuess(words, shape);
  const meansAnd = ({ spelling }: Word): boolean =>
    [vocabulary, vocabulary.board].some((each) => each && lexiconOf(each).and.has(spelling));
  // The Spanish "y" is also the letter for yellow, so it is passed over only between two digits.
  const isBetweenDigits = (place: number): boolean =>
    [place - 1, place + 1].every((beside) => DIGITS.test(words[beside]?.spelling ?? ''));
  const row = copied
    ? [copied]
    : words.filter((word, place) => !(isBetweenDigits(place) && meansAnd(word)));

  const unknown = row.find(({ spelling }) => !DIGITS.test(spelling));
  if (unknown) return { kind: 'unknown-word', word: quotable(unknown.text), suggestion: null };
  return listNumber(row) ?? row.flatMap(({ spelling }) => pegsOfDigits(spelling));
}
