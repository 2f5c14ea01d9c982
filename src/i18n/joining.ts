export type Joint = 'and' | 'or';

/** The end of a Chinese or Japanese sentence, with any bracket or bold mark that closes after it. */
const FULL_WIDTH_END = /[。！？][）」』”*]*$/;

/** Makes a function that joins items as a sentence in this language would: "1, 2 and 3". */
export function listJoiner(language: string, joint: Joint): (items: readonly string[]) => string {
  const type = joint === 'and' ? 'conjunction' : 'disjunction';
  // British English, which the catalogue is in, has no comma before "and". Nor has everyday Hindi,
  // which is Unicode's short style.
  const style = language === 'hi' ? 'short' : 'long';
  const format = new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type, style });
  if (language !== 'th') return (items) => format.format(items);
  // Unicode's Thai pattern gives "1 2 และ3". Thai sets numbers off with spaces, and an item may
  // have spaces of its own, so the word gets a space on each side and the other gaps get a comma.
  const spaced = (gap: string): string => (/\p{L}/u.test(gap) ? ` ${gap.trim()} ` : ', ');
  return (items) =>
    format
      .formatToParts(items)
      .map((part) => (part.type === 'literal' ? spaced(part.value) : part.value))
      .join('');
}

/**
 * Joins sentences into a paragraph, leaving out the empty ones. Full-width punctuation has its
 * space built in. The text decides, not the language, because a sentence may be in English for want
 * of a translation.
 */
export function joinSentences(sentences: readonly (string | false | null | undefined)[]): string {
  return sentences.reduce<string>((text, sentence) => {
    if (!sentence) return text;
    return text === '' || FULL_WIDTH_END.test(text) ? text + sentence : `${text} ${sentence}`;
  }, '');
}
