import { COLOURS, isColour, type Peg, pegsInPlay } from '../code.js';
import type { Shape } from '../rules.js';
import { lettersOf, symbolsOf } from '../symbols.js';
import type { Vocabulary } from '../vocabulary.js';
import { lexiconOf } from './lexicon.js';
import { MAX_TYPED, readGuess, readTyped } from './read-guess.js';
import { faultOf } from './read-pegs.js';
import { splitWords, type Word } from './words.js';

/** Discord's limit on the name and the value of a choice. */
const MAX_SUGGESTION = 100;

/** A suggestion is plain text, where a short code or a custom emoji would show as its source. */
function tidy(words: readonly Word[]): string[] {
  return words.map(({ text, peg }) => (peg ? COLOURS[peg].emoji : text));
}

/** The pegs of a guess, or of text that more pegs could still make into one. */
function pegsSoFar(text: string, shape: Shape, vocabulary: Vocabulary): Peg[] | undefined {
  const pegs = readTyped(text, shape, vocabulary);
  if (!Array.isArray(pegs) || pegs.length === 0 || pegs.length > shape.pegs) return undefined;
  return faultOf(pegs, { ...shape, pegs: pegs.length }) ? undefined : pegs;
}

/** The words followed by each colour's name, unless that would change what they say. */
function continuations(
  words: readonly Word[],
  colours: readonly Peg[],
  shape: Shape,
  vocabulary: Vocabulary,
): string[] {
  const start = tidy(words);
  const before = words.length === 0 ? [] : pegsSoFar(start.join(' '), shape, vocabulary);
  if (!before) return [];
  return colours.filter(isColour).flatMap((peg) => {
    const text = [...start, vocabulary.colours[peg][0] ?? COLOURS[peg].name].join(' ');
    const after = pegsSoFar(text, shape, vocabulary);
    if (after?.pop() !== peg) return [];
    // The last peg may disappear: the "y" of "rojo y" is yellow only until a name follows it.
    return before.join('').startsWith(after.join('')) ? [text] : [];
  });
}

/** Digits have no names to complete. A whole guess is shown as it was read. */
function suggestDigits(typed: string, shape: Shape, vocabulary: Vocabulary): string[] {
  const reading = readGuess(typed, shape, vocabulary);
  if (reading.kind === 'code') return [lettersOf(symbolsOf(shape), reading.code)];
  return reading.kind === 'empty' || typed.length > MAX_SUGGESTION ? [] : [typed.toWellFormed()];
}

/**
 * The choices for autocomplete: the typed text, then the text with its last word completed, then
 * with one more colour. Enter plays the first choice, so nothing is offered unless the typed text
 * can come first.
 */
export function suggestGuesses(typed: string, shape: Shape, vocabulary: Vocabulary): string[] {
  if (typed.length > MAX_TYPED) return [];
  if (symbolsOf(shape).kind === 'digits') return suggestDigits(typed, shape, vocabulary);
  const words = splitWords(typed, vocabulary.emoji);
  const asTyped = tidy(words).join(' ');
  const last = words.at(-1);
  if (!last || asTyped.length > MAX_SUGGESTION) return [];

  // Tidying must not change the reading: "1. red red blue" is refused, but would be played without
  // its full stop.
  const reading = (text: string): string => JSON.stringify(readGuess(text, shape, vocabulary));
  if (reading(asTyped) !== reading(typed)) return typed.length > MAX_SUGGESTION ? [] : [typed];

  const { names, beginnings } = lexiconOf(vocabulary);
  const begun = names.has(last.spelling) ? [] : (beginnings.get(last.spelling) ?? []);
  const suggestions = new Set([
    asTyped,
    ...continuations(words.slice(0, -1), begun, shape, vocabulary),
    ...continuations(words, pegsInPlay(shape.colours), shape, vocabulary),
  ]);
  return [...suggestions].filter((text) => text.length <= MAX_SUGGESTION);
}
