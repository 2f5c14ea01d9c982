import type { Code } from '../../../engine/code.js';
import type { Ending } from '../../../engine/game.js';
import type { Reasons } from '../../../engine/ratings.js';
import type { Level } from '../../../engine/rules.js';
import type { Totals } from '../../../engine/tournament.js';
import type { Name } from '../../outcomes/board.js';

/** A race's place in its tournament. */
export interface RoundOf {
  readonly number: number;
  readonly of: number;
}

export interface RaceHeading {
  readonly id: number;
  readonly level: Level;
  /** Null for a race that is in no tournament. */
  readonly round: RoundOf | null;
}

/** What everyone may see of an open race: no peg and no key. */
export interface RaceCard extends RaceHeading {
  /** Left out where the bot started it. */
  readonly starter?: Name;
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

/**
 * Why a race that has places changed no rating: its code may have been known, or the bot was
 * offline.
 */
export type Unrated = 'unranked' | 'missed';

export interface TableLine extends Totals {
  readonly player: Name;
  readonly place: number;
}

export type NextRound =
  { readonly by: 'bot'; readonly at: number } | { readonly by: 'tap'; readonly until: number };

export interface TournamentTable {
  /** Best first. */
  readonly rows: readonly TableLine[];
  /** Set where the tournament ended with this round. */
  readonly ending: 'finished' | 'deserted' | 'lapsed' | 'stopped' | null;
  /** Set until the next round has begun. */
  readonly next: NextRound | null;
}

/** A racer's line of a tournament's table. */
export interface OwnStanding {
  readonly place: number;
  readonly of: number;
  readonly points: number;
}

export interface RaceEnding extends RaceHeading {
  readonly ending: 'settled' | 'void';
  readonly code: Code;
  readonly joined: number;
  readonly unrated: Unrated | null;
  /** The results of the racers who guessed, best first. */
  readonly results: readonly RaceResult[];
  readonly table: TournamentTable | null;
}

export type RaceView = RaceCard | RaceEnding;

/** What a racer's board shows of its race. */
export interface RaceDetails {
  readonly isRound: boolean;
  readonly calledOff: boolean;
  readonly endsAt: number;
  readonly done: Ending | null;
  /** Set once the race is settled, for a racer who guessed. */
  readonly standing: {
    readonly result: RaceResult;
    readonly of: number;
    readonly rated: RatingMove | null;
    readonly unrated: Unrated | null;
    readonly inTournament: OwnStanding | null;
  } | null;
}
