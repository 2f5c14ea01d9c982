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
  const keys: Key[] = [];
  const unmatched: string[] = [];
  for (let slot = 0; slot < guess.length; slot++) {
    keys.push(code[slot] === guess[slot] ? 'black' : 'none');
    unmatched.push(code[slot] === guess[slot] ? '' : code.charAt(slot));
  }
  for (let slot = 0; slot < guess.length; slot++) {
    const partner = keys[slot] === 'black' ? -1 : unmatched.indexOf(guess.charAt(slot));
    if (partner < 0) continue;
    unmatched[partner] = '';
    keys[slot] = 'white';
  }
  return keys;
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
