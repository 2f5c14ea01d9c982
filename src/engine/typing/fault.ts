import type { Code, Peg } from '../code.js';

/** Why some text is no guess. A `word` is the player's own text, so a view must escape it. */
export type GuessFault =
  | { kind: 'empty' }
  | { kind: 'too-long'; limit: number }
  | { kind: 'unknown-word'; word: string; suggestion: Peg | null }
  | { kind: 'ambiguous'; word: string; pegs: readonly Peg[] }
  /** `letter` is of another alphabet than the `meant` one that it looks like. */
  | { kind: 'look-alike'; word: string; letter: string; meant: string }
  /** Such as "ok", which is made of pegs' letters. */
  | { kind: 'word-or-letters'; word: string }
  /** Such as "or", which also begins orange. */
  | { kind: 'word-or-colour'; word: string; peg: Peg }
  /** The letter of one peg, which in the row's language is the initial of another. */
  | { kind: 'letter-or-initial'; word: string; pegs: readonly Peg[] }
  | { kind: 'list-number'; word: string }
  /** "2 red 2 blue", with the digits as counts, and as colours where that is a guess too. */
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
