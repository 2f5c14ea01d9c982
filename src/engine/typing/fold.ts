const PLAIN = /^[!-~]*$/;
// The Latin, Greek and Cyrillic accents, and Hindi's nukta. Japanese voicing marks and Thai vowels
// are combining marks too, and ブ is not フ. The space is what a free-standing voicing mark leaves
// behind when it is decomposed.
const ACCENT_OR_SPACE = /[\u0300-\u036f]|\u093c|\s/g;
const MAY_HAVE_ACCENT = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/gu;
const KATAKANA = /[ァ-ヶ]/g;
const KATAKANA_TO_HIRAGANA = -0x60;

/** Letters that Unicode does not take apart, as people type them on a keyboard that lacks them. */
const PLAINER: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ς: 'σ',
};
const HAS_PLAINER = new RegExp(`[${Object.keys(PLAINER).join('')}]`, 'g');

/** One spelling for all the ways to write a word: case, width, accents, ß or ss, either kana. */
export function fold(word: string): string {
  if (PLAIN.test(word)) return word.toLowerCase();
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENT_OR_SPACE, '')
    .replace(HAS_PLAINER, (letter) => PLAINER[letter] ?? letter)
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA))
    .normalize('NFC');
}

/** As `fold`, but with its accents kept. */
export function foldCase(word: string): string {
  return word.normalize('NFKC').toLowerCase();
}

/** The accented letters of a word, in lower case. */
export function accentedLetters(word: string): string[] {
  const letters = foldCase(word).match(MAY_HAVE_ACCENT) ?? [];
  return letters.filter((letter) => letter === 'đ' || letter.normalize('NFD') !== letter);
}
