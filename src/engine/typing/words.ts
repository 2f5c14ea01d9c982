import { COLOURS, type Colour } from '../code.js';
import type { Vocabulary } from '../vocabulary.js';
import { PEG_BY_EMOJI, PEG_BY_SHORT_CODE } from './emoji.js';
import { fold } from './fold.js';

export interface Word {
  /** As typed, less any invisible characters. */
  readonly text: string;
  /** The folded spelling that it is looked up by; empty for an emoji or other symbol. */
  readonly spelling: string;
  /** The colour of an emoji that stands for one. */
  readonly peg?: Colour | undefined;
  /** Whether a board draws keys with this emoji. Unicode's small squares are pegs as well. */
  readonly key?: boolean;
  /** The characters just before and after a word of letters or digits. */
  readonly before?: string;
  readonly after?: string;
}

// The Hangul fillers count as ignorable, and the Braille blank as a symbol, but all look like spaces.
const BLANK = /[\u115f\u1160\u2800\u3164\uffa0]/g;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
const HALF_A_PAIR = /\p{Cs}/gu;
const FULL_WIDTH = /[！-～]/g;
const FULL_WIDTH_TO_PLAIN = -0xfee0;

// Only digits of one code unit, so that replacing one moves nothing. `fold` reads the others.
const NATIVE_DIGIT = /(?=\p{Nd})[\u0100-\uffff]/gu;

/** Unicode keeps each script's digits in a row of ten, from zero up. */
function digitValue(digit: string): number {
  const previous = String.fromCharCode(digit.charCodeAt(0) - 1);
  return /\p{Nd}/u.test(previous) ? digitValue(previous) + 1 : 0;
}

const UNICODE_KEYS = ['◾', '◽', '➖'];

// These scripts put no space between words, or in Korean's case before "and", so a change of script
// is all that parts the words of 赤とG.
const SCRIPTS = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar'];
const OF_SCRIPTS = SCRIPTS.map((script) => String.raw`\p{sc=${script}}`).join('');
const UNSPACED = String.raw`(?!\p{P})[${OF_SCRIPTS}ーｰﾞﾟ゛゜]|\u3099|\u309a`;
const KEYCAP = String.raw`\d\u20e3`;
const GAP = String.raw`[\p{P}\p{Z}\p{Cc}\x60´^~|+−=<>→❛-❞]`;
const WORD = new RegExp(
  [
    String.raw`<a?:(?<custom>\w+):\d+>`,
    String.raw`:(?<short>\w+):`,
    `(?<keycap>${KEYCAP})`,
    // With @ as punctuation, the mention <@1234> would be a guess.
    String.raw`(?<letters>(?:${UNSPACED})+|(?:(?!${UNSPACED}|${KEYCAP})[\p{L}\p{N}\p{M}@])+)`,
    String.raw`\p{Regional_Indicator}{2}|(?!${GAP}).\p{Emoji_Modifier}?`,
  ].join('|'),
  'gu',
);
const STARTS_UNSPACED = new RegExp(`^(?:${UNSPACED})`, 'u');

export function isWrittenWithoutSpaces(spelling: string): boolean {
  return STARTS_UNSPACED.test(spelling);
}

/** A text with nothing invisible, and with plain digits and letters for wide or native ones. */
export function plainText(typed: string): string {
  return narrowed(visibleText(typed));
}

function visibleText(typed: string): string {
  return typed.replace(HALF_A_PAIR, '\ufffd').replace(BLANK, ' ').replace(INVISIBLE, '');
}

/**
 * Replaces full-width characters and native digits one for one, so that an index into the result is
 * also an index into `visible`.
 */
function narrowed(visible: string): string {
  return visible
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) + FULL_WIDTH_TO_PLAIN))
    .replace(NATIVE_DIGIT, (digit) => String(digitValue(digit)));
}

/** The words and emoji of a text, without the spaces, punctuation and Markdown between them. */
export function splitWords(typed: string, ownEmoji: Vocabulary['emoji']): Word[] {
  const visible = visibleText(typed);
  const plain = narrowed(visible);
  const own = (name: string): Colour | 'key' | undefined =>
    ownEmoji.get(name) ?? ownEmoji.get(name.toLowerCase());
  const emoji = (text: string, mark?: Colour | 'key'): Word =>
    mark === 'key'
      ? { text, spelling: '', key: true }
      : { text, spelling: '', peg: mark, key: UNICODE_KEYS.includes(text) };

  const words: Word[] = [];
  WORD.lastIndex = 0;
  for (let match = WORD.exec(plain); match; match = WORD.exec(plain)) {
    const { custom, short, keycap, letters } = match.groups ?? {};
    const text = visible.slice(match.index, WORD.lastIndex);
    const [before, after] = [plain.charAt(match.index - 1), plain.charAt(WORD.lastIndex)];
    if (letters) words.push({ text, spelling: fold(letters), before, after });
    else if (keycap) words.push({ text: text.charAt(0), spelling: keycap.charAt(0) });
    else if (custom) words.push(emoji(text, own(custom)));
    else if (short) {
      const mark = PEG_BY_SHORT_CODE.get(short.toLowerCase()) ?? own(short);
      // In red:green:blue, ":green:" looks like the bot's own emoji. It is read as the plain word
      // instead, which leaves its last colon free to begin a real emoji.
      const isWord = typeof mark === 'number' && short.toLowerCase() === COLOURS[mark].name;
      if (mark && !(isWord && /\w/.test(after))) words.push(emoji(text, mark));
      // Not an emoji after all: the colons of red:green:blue are punctuation.
      else WORD.lastIndex = match.index + 1;
    } else words.push(emoji(text, PEG_BY_EMOJI.get(text)));
  }
  return words;
}
