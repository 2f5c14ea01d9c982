import { COLOUR_PEGS, COLOURS, type Colour } from '../engine/code.js';
import { LIMITS } from '../engine/rules.js';
import type { Vocabulary } from '../engine/vocabulary.js';
import type { Key } from '../i18n/catalogues.js';
import type { Translator } from '../i18n/translator.js';
import { OWN_EMOJI } from './own-emoji.js';

const vocabularies = new Map<string, Vocabulary>();

/** Writes these score strings with every count, so that all their plural forms are among them. */
function everyScore(t: Translator, ...keys: Key[]): string[] {
  const counts = Array.from({ length: LIMITS.pegs.max + 1 }, (_, count) => count);
  return keys.flatMap((key) => counts.map((count) => t(key, { black: count, white: count })));
}

/**
 * The words in which a language's guesses are typed. Each language's object is made once, because
 * the parser caches its tables by that object.
 */
export function vocabularyOf(t: Translator): Vocabulary {
  let vocabulary = vocabularies.get(t.language);
  if (!vocabulary) {
    const words = (key: Key): string[] => t(key).split(/\s*[,，、]\s*/);
    const colours = Object.fromEntries(
      COLOUR_PEGS.map((peg) => [peg, words(`words.${COLOURS[peg].name}`)]),
    );
    vocabulary = {
      colours: colours as Record<Colour, string[]>,
      and: [...words('words.and'), ...words('words.filler')],
      or: t.list(['1', '2'], 'or').replace(/[\d\s]/g, ''),
      tonal: t.language === 'vi',
      scores: {
        colours: everyScore(t, 'score.short', 'score.long'),
        digits: everyScore(t, 'digits.score.short', 'digits.score.long'),
        nothing: words('words.nothing'),
      },
      emoji: OWN_EMOJI,
    };
    vocabularies.set(t.language, vocabulary);
  }
  return vocabulary;
}
