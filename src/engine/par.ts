import type { Level } from './rules.js';

export interface Par {
  /** The mean guesses of the best strategy, over every code. */
  readonly guesses: number;
  /** Whether that strategy is proven optimal, or only the best known. */
  readonly proven: boolean;
}

/**
 * Each par is a strategy's total guesses, divided by the number of codes. docs/solver.md names the
 * strategies.
 */
export const PARS: Readonly<Record<Level, Par>> = {
  easy: { guesses: 1446 / 360, proven: true },
  normal: { guesses: 5625 / 1296, proven: true },
  hard: { guesses: 20471 / 4096, proven: true },
  expert: { guesses: 178422 / 32768, proven: false },
  numbers: { guesses: 26274 / 5040, proven: true },
};
