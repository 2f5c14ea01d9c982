import { type Code, type Peg, pegsInPlay, pegsOf } from './code.js';

export type SymbolKind = 'colours' | 'digits';

/** What a board's pegs stand for. Typing, views, pictures and the coach all ask this. */
export interface Symbols {
  readonly kind: SymbolKind;
  /** The pegs in play, in the order of a keypad. */
  readonly pegs: readonly Peg[];
  /** The one character that a player sees for each of those pegs. */
  readonly letters: string;
}

/** A board of more symbols than this is played with digits. */
export const MOST_COLOURS = 8;

const LETTERS: Readonly<Record<SymbolKind, string>> = { colours: 'RYGBWKOP', digits: '1234567890' };

export function symbolsOf({ colours }: { readonly colours: number }): Symbols {
  const kind = colours > MOST_COLOURS ? 'digits' : 'colours';
  return { kind, pegs: pegsInPlay(colours), letters: LETTERS[kind].slice(0, colours) };
}

export const ALL_DIGITS: Symbols = symbolsOf({ colours: LETTERS.digits.length });

export function letterOf({ kind }: Symbols, peg: Peg): string {
  return LETTERS[kind].charAt(peg - 1);
}

/** A code as a player would write it: `RYGB`, or `0123`. */
export function lettersOf(symbols: Symbols, code: Code): string {
  return pegsOf(code)
    .map((peg) => letterOf(symbols, peg))
    .join('');
}

/** A code of any board as the digits that type it: each peg's number, and 0 for the tenth. */
export function digitsOf(code: Code): string {
  return lettersOf(ALL_DIGITS, code);
}

/** The reverse of `digitsOf`. It ignores any character that is not a digit. */
export function pegsOfDigits(digits: string): Peg[] {
  return [...digits].flatMap((digit) => ALL_DIGITS.pegs[ALL_DIGITS.letters.indexOf(digit)] ?? []);
}

/** The lowest and the highest digit in play. A keypad has 0 last, but people count it first. */
export function digitRange({ letters }: Symbols): { first: string; last: string } {
  const sorted = [...letters].sort();
  return { first: sorted.at(0) ?? '', last: sorted.at(-1) ?? '' };
}
