import { drawCandidate } from '../../../src/engine/candidates.js';
import { drawCode, type Shape } from '../../../src/engine/rules.js';
import { type Row, scoreGuess } from '../../../src/engine/score.js';
import type { Position } from '../../../src/solver/types.js';

const MOST_ROWS = 7;

/** Every position of some seeded games, played in turn by a guesser of possible codes and a blind one. */
export function positionsOf(shape: Shape, games: number, seed: number): Position[] {
  let state = seed;
  const random = (bound: number): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  return Array.from({ length: games }, (_, game) => {
    const code = drawCode(shape, random);
    const rows: Row[] = [];
    while (rows.length < MOST_ROWS) {
      const guess = game % 2 ? drawCode(shape, random) : drawCandidate(shape, rows, random);
      if (guess === code) break;
      rows.push({ guess, score: scoreGuess(code, guess) });
    }
    return rows.map((_, last) => ({ shape, rows: rows.slice(0, last + 1) }));
  }).flat();
}
