import { type Code, codeOf, type Peg } from '../code.js';
import type { Shape } from '../rules.js';
import { symbolsOf } from '../symbols.js';
import type { Vocabulary } from '../vocabulary.js';
import type { GuessFault } from './fault.js';
import { ENGLISH, lexiconOf } from './lexicon.js';
import { readDigits } from './read-digits.js';
import { faultOf, readPegs } from './read-pegs.js';
import { listNumber, pastedRow } from './strays.js';
import { splitWords, type Word } from './words.js';

type GuessReading = { kind: 'code'; code: Code } | GuessFault;
type Reading = Peg[] | GuessFault;

/** Room for six custom emoji with the longest names and ids that Discord allows. */
export const MAX_TYPED = 400;

/** The word that the lexicon lacks, where that is what stopped the reading. */
function lackedWord(reading: Reading): string | undefined {
  if (Array.isArray(reading)) return undefined;
  return reading.kind === 'unknown-word' || reading.kind === 'look-alike'
    ? reading.word
    : undefined;
}

/**
 * Picks the reading that got further through the words, since its unknown word is the one that is
 * really wrong.
 */
function further(words: readonly Word[], own: Reading, board: Reading): Reading {
  const place = (reading: Reading): number => {
    const lacked = lackedWord(reading)?.replace(/…$/, '');
    if (lacked === undefined) return words.length;
    const whole = words.findIndex(({ text }) => text === lacked);
    return whole >= 0 ? whole : words.findIndex(({ text }) => text.startsWith(lacked));
  };
  return place(board) > place(own) ? board : own;
}

/**
 * The pegs that were typed, however many. English alone is tried first, so that no language can
 * change the meaning of a valid English guess. Next comes the player's language, and then the
 * board's if a word is still unknown. Both include English, so a correct English word is never
 * blamed.
 */
export function readTyped(typed: string, shape: Shape, vocabulary: Vocabulary): Reading {
  if (typed.length > MAX_TYPED) return { kind: 'too-long', limit: MAX_TYPED };
  if (symbolsOf(shape).kind === 'digits') return readDigits(typed, shape, vocabulary);
  const words = splitWords(typed, vocabulary.emoji);
  const stray = pastedRow(words, shape) ?? listNumber(words);
  if (stray) return stray;

  const english = readPegs(words, shape, ENGLISH);
  if (Array.isArray(english) ? !faultOf(english, shape) : english.kind === 'counts') return english;
  const own = readPegs(words, shape, lexiconOf(vocabulary));
  if (!vocabulary.board || lackedWord(own) === undefined) return own;
  return further(words, own, readPegs(words, shape, lexiconOf(vocabulary.board)));
}

export function readGuess(typed: string, shape: Shape, vocabulary: Vocabulary): GuessReading {
  const pegs = readTyped(typed, shape, vocabulary);
  if (!Array.isArray(pegs)) return pegs;
  return faultOf(pegs, shape) ?? { kind: 'code', code: codeOf(pegs) };
}
