import type { Code } from '../../../engine/code.js';
import type { Ending } from '../../../engine/game.js';
import type { Reasons } from '../../../engine/ratings.js';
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
  /** Null where the racer has deleted their data, and so their board. */
  readonly gameId: number | null;
  readonly player: Name;
  /** Null where nobody solved it. */
  readonly place: number | null;
  readonly guesses: number;
  readonly solvedInMs: number | null;
}

export interface RatingMove extends ShownRating {
  readonly change: number;
  readonly reasons: Reasons | null;
}

/** Why a race that has places moved no rating: its code may have been known, or the bot was away. */
export type Unrated = 'unranked' | 'missed';

export interface RaceEnding extends RaceHeading {
  readonly ending: 'settled' | 'void';
  readonly code: Code;
  readonly joined: number;
  readonly unrated: Unrated | null;
  /** Of those who guessed, best first. */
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
  readonly standing: {
    readonly result: RaceResult;
    readonly of: number;
    readonly rated: RatingMove | null;
    readonly unrated: Unrated | null;
  } | null;
}
