import type { Code, Peg } from '../code.js';

/** Why some text is no guess. A `word` is the player's own text, so a view must escape it. */
export type GuessFault =
  | { kind: 'empty' }
  | { kind: 'too-long'; limit: number }
  | { kind: 'unknown-word'; word: string; suggestion: Peg | null }
  | { kind: 'ambiguous'; word: string; pegs: readonly Peg[] }
  /** `letter` is of another alphabet than the `meant` one that it looks like. */
  | { kind: 'look-alike'; word: string; letter: string; meant: string }
  /** An ordinary word that is made of pegs' letters, such as "ok". */
  | { kind: 'word-or-letters'; word: string }
  /** An ordinary word that also begins a colour's name, as "or" begins orange. */
  | { kind: 'word-or-colour'; word: string; peg: Peg }
  /** The letter of one peg, which in the row's language is the initial of another. */
  | { kind: 'letter-or-initial'; word: string; pegs: readonly Peg[] }
  | { kind: 'list-number'; word: string }
  /**
   * A guess such as "2 red 2 blue". `counted` reads its digits as counts, and `literal` reads them
   * as colours, if that gives a valid guess.
   */
  | { kind: 'counts'; counted: Code; literal: Code | null }
  | { kind: 'pasted-row'; pegs: Code }
  | { kind: 'not-in-play'; peg: Peg }
  /** A 0 or a 9, which stand for no colour. */
  | { kind: 'bad-digit'; digit: string }
  | { kind: 'wrong-length'; count: number }
  | { kind: 'repeated'; peg: Peg };

const MAX_QUOTED = 32;
const CUT_PAIR = /\p{Cs}$/u;

export function quotable(word: string): string {
  if (word.length <= MAX_QUOTED) return word;
  return `${word.slice(0, MAX_QUOTED - 1).replace(CUT_PAIR, '')}…`;
}
