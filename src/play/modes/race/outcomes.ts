import type { Code } from '../../../engine/code.js';
import type { Ending } from '../../../engine/game.js';
import type { Level } from '../../../engine/rules.js';
import type { Name } from '../../outcomes/board.js';

interface RaceHeading {
  readonly id: number;
  readonly level: Level;
  readonly round: number;
}

/** What everyone may see of an open race: no peg and no key. */
export interface RaceCard extends RaceHeading {
  readonly starter: Name;
  readonly endsAt: number;
  readonly racers: readonly {
    readonly player: Name;
    readonly guesses: number;
    readonly done: boolean;
  }[];
}

export interface ShownRating {
  readonly rating: number;
  readonly uncertain: boolean;
}

export interface RaceResult {
  readonly gameId: number;
  readonly player: Name;
  readonly place: number;
  readonly guesses: number;
  readonly solvedInMs: number | null;
  readonly rated: (ShownRating & { readonly change: number }) | null;
}

export interface RaceEnding extends RaceHeading {
  readonly ending: 'settled' | 'void';
  readonly code: Code;
  /** Best first. */
  readonly results: readonly RaceResult[];
  /** Of the rounds so far, most first. */
  readonly wins: readonly { readonly player: Name; readonly wins: number }[];
}

export type RaceView = RaceCard | RaceEnding;

/** What a racer's board shows of its race. */
export interface RaceDetails {
  readonly calledOff: boolean;
  readonly endsAt: number;
  readonly done: Ending | null;
  /** Set once the race is settled, for a racer who guessed. */
  readonly standing: { readonly result: RaceResult; readonly of: number } | null;
}
