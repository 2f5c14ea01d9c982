export const MEASURES = {
  characters: (text) => text.length,
  bytes: (text) => Buffer.byteLength(text),
};

/**
 * A translator that words each string in every language, and gives the longest. Strings within
 * strings are the longest too, so no part of a message is longer in any real language than here.
 */
export function longestOf(translators, measure) {
  const answers = new Map();
  const wordings = new Map();

  function longest(question, word) {
    const asked = JSON.stringify(question);
    if (!answers.has(asked)) {
      const texts = translators.map(word);
      const blank = translators.find((_, index) => texts[index] === '' && texts[0] !== '');
      if (blank) throw new Error(`${asked} is empty in ${blank.language}`);
      const text = texts.reduce((a, b) => (measure(b) > measure(a) ? b : a));
      answers.set(asked, text);
      wordings.set(text, texts);
    }
    return answers.get(asked);
  }

  return Object.assign((key, values) => longest([key, values], (t) => t(key, values)), {
    language: 'en',
    list: (items, joint) => longest([items, joint], (t) => t.list(items, joint)),
    date: (date) => longest(date, (t) => t.date(date)),
    /** A text that this gave, in each language. Any other text is the same in all. */
    wordingsOf: (text) => wordings.get(text) ?? translators.map(() => text),
  });
}
