import type { Code } from './code.js';

export interface Score {
  readonly black: number;
  readonly white: number;
}

/** A guess with the keys it earned. */
export interface Row {
  readonly guess: Code;
  readonly score: Score;
}

/** Moves without who played them or when, which a worker has no need to be told. */
export function bareRows(moves: readonly Row[]): Row[] {
  return moves.map(({ guess, score }) => ({ guess, score }));
}

/** What one peg of a guess earned. */
type Key = 'black' | 'white' | 'none';

/** Each guessed peg's key. Where equal pegs compete for a white, the leftmost takes it. */
export function keysOf(code: Code, guess: Code): Key[] {
  const unmatched = [...code].filter((peg, slot) => peg !== guess[slot]);
  return Array.from(guess, (peg, slot): Key => {
    if (peg === code[slot]) return 'black';
    const partner = unmatched.indexOf(peg);
    if (partner < 0) return 'none';
    unmatched.splice(partner, 1);
    return 'white';
  });
}

export function scoreGuess(code: Code, guess: Code): Score {
  let black = 0;
  let white = 0;
  for (const key of keysOf(code, guess)) {
    if (key === 'black') black++;
    if (key === 'white') white++;
  }
  return { black, white };
}

export function sameScore(a: Score, b: Score): boolean {
  return a.black === b.black && a.white === b.white;
}

/** With all pegs but one in place, the last has nowhere else to go, so it cannot earn a white. */
export function scoreCanExist(pegs: number, { black, white }: Score): boolean {
  return black >= 0 && white >= 0 && black + white <= pegs && !(black === pegs - 1 && white === 1);
}

/** Whether `code` would have earned this row its score. */
export function fits(code: Code, row: Row): boolean {
  return sameScore(scoreGuess(code, row.guess), row.score);
}
