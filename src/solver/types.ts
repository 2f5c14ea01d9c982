import type { Code, Peg } from '../engine/code.js';
import type { Grade } from '../engine/riddle.js';
import type { Shape } from '../engine/rules.js';
import type { Row } from '../engine/score.js';
import type { Deduction, Fact } from './coach/deductions/types.js';

/** All that the solver ever learns of a game. It is never told a secret code. */
export interface Position {
  readonly shape: Shape;
  readonly rows: readonly Row[];
  /**
   * How many guesses remain after these rows, if the game has a limit. With one left, `bestGuess`
   * always gives a code that is still possible.
   */
  readonly guessesLeft?: number;
  /** The indices of the rows that were played as a hint gave them. A review never marks those down. */
  readonly hinted?: readonly number[];
}

/** The queue is full, for everyone or for this player. */
export interface Busy {
  readonly kind: 'busy';
}

export interface Suggestion {
  readonly kind: 'suggestion';
  readonly guess: Code;
  /** How many codes fit the rows. */
  readonly remaining: number;
  /** Whether the guess cannot be the code, and is played only for what its score tells. */
  readonly probe: boolean;
}

/** No code fits the rows. */
export interface Conflict {
  readonly kind: 'conflict';
  /** A smallest set of rows that cannot all be true, by index, ascending. */
  readonly rows: readonly number[];
}

/** What holds for every code that fits the rows. */
export interface Certainties {
  readonly kind: 'certainties';
  readonly remaining: number;
  /** For each slot, the pegs that can still stand there. */
  readonly slots: readonly (readonly Peg[])[];
  /** For each colour in play, how often it can stand in the code. */
  readonly counts: readonly { readonly peg: Peg; readonly min: number; readonly max: number }[];
}

export interface Deduced {
  readonly kind: 'deduced';
  /** Null where there is no further step that a player could check. */
  readonly deduction: Deduction | null;
  /** Whether another step follows this one. */
  readonly more: boolean;
  /** Whether the steps have run out, although more is certain than they have shown. */
  readonly stopsShort: boolean;
  /** How many codes fit the rows. */
  readonly remaining: number;
  /** Those codes if they are few, and otherwise none. */
  readonly codes: readonly Code[];
}

/** Scored rows, and the one code that fits them. */
export interface Riddle {
  readonly kind: 'riddle';
  readonly rows: readonly Row[];
  readonly code: Code;
}

export interface Solution {
  readonly kind: 'solution';
  readonly steps: readonly Deduction[];
  /** Whether the steps reach the code. They always do for a riddle that `riddle` made. */
  readonly solved: boolean;
}

export interface Better {
  readonly guess: Code;
  /** Whether the guess cannot be the code. */
  readonly probe: boolean;
  /** The most codes that any of its scores leaves. */
  readonly mostLeft: number;
  /** Two possible codes that the played guess scores alike, and this one does not. */
  readonly toldApart: readonly [Code, Code] | null;
}

export interface GradedRow {
  readonly before: number;
  readonly after: number;
  /** The most codes that any score could have left, which luck has no part in. */
  readonly mostLeft: number;
  readonly won: boolean;
  /** Whether the game allowed no guess after it. */
  readonly lastRow: boolean;
  /** Skill: expected guesses lost against the best choice. Zero for a best guess. */
  readonly lost: number;
  /** Skill on a scale of 0 to 100. */
  readonly accuracy: number;
  /** Guesses that the score saved (or cost, if negative) against what this guess could expect. */
  readonly luck: number;
  /** A best guess, where the played one lost something. */
  readonly better: Better | null;
  /** The index of the first earlier row that rules the guess out as the code. */
  readonly ruledOutBy: number | null;
}

export interface Review {
  readonly kind: 'review';
  /** Whether every grade is measured against proven optimal play. */
  readonly exact: boolean;
  readonly rows: readonly GradedRow[];
}

export const DEFAULT_STRATEGY = 'guaranteed';

/** `player` keeps the queue fair. A promise rejects only for a fault, such as a crashed worker. */
export interface Solver {
  /** The names of the strategies loaded for this shape, the default first. */
  strategiesFor(shape: Shape): readonly string[];
  /** The strategy's next guess, or a search's where it is gone or the rows have left its tree. */
  nextGuess(
    player: string,
    position: Position,
    strategy: string,
  ): Promise<Suggestion | Conflict | Busy>;
  certainties(player: string, position: Position): Promise<Certainties | Busy>;
  /** The easiest step that goes on from the facts which the player has been shown in this game. */
  deduce(player: string, position: Position, shown: readonly Fact[]): Promise<Deduced | Busy>;
  /** The same seed gives the same riddle. */
  riddle(player: string, shape: Shape, grade: Grade, seed: number): Promise<Riddle | Busy>;
  solution(player: string, position: Position): Promise<Solution | Busy>;
  bestGuess(player: string, position: Position): Promise<Suggestion | Busy>;
  review(player: string, position: Position): Promise<Review | Busy>;
  /** Jobs waiting or running. */
  queued(): number;
  close(): Promise<void>;
}
