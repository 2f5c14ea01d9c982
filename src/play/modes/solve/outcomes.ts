import type { Code } from '../../../engine/code.js';
import type { Level, Rules } from '../../../engine/rules.js';
import type { Row, Score } from '../../../engine/score.js';
import type { Suggestion } from '../../../solver/types.js';

export interface Solving {
  readonly gameId: number;
  readonly step: number;
  readonly rules: Rules;
  readonly strategy: string;
  readonly rows: readonly Row[];
  readonly state:
    | (Suggestion & { readonly black: number | null; readonly white: number | null })
    | { readonly kind: 'conflict'; readonly rows: readonly number[] }
    | { readonly kind: 'waiting' };
}

export interface Misscored {
  readonly solving: Solving;
  readonly code: Code;
  readonly rows: readonly (Row & { readonly index: number; readonly right: Score })[];
}

/** A request for another level or strategy, which would discard the open game `replaces`. */
export interface Replacing {
  readonly replaces: number;
  readonly level: Level;
  readonly strategy: string;
}

/**
 * These details come only with the score that ends the game, because its strategy is not stored
 * after that.
 */
export type SolveDetails = { readonly strategy: string } | null;
