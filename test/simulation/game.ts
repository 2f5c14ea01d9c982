import type { Level, Move, Rules } from './rules.js';

/** What holds a game of each mode: its channel, its server alone, or only its player. */
export const HOMES = {
  fair: 'channel',
  devious: 'channel',
  challenge: 'channel',
  solo: 'server',
  race: 'server',
  riddle: 'server',
  daily: 'player',
  solve: 'player',
} as const;

export type Ending = 'won' | 'lost' | 'given-up';

/** An empty slot is a 0. */
export interface Drafts {
  rows: string[];
  current: number;
  held: string;
  /** The latest taps, and the drafts before them. It is too late for one before `settled`. */
  recent?: { at: number; before: Drafts; settled: bigint; taps: Press[] };
}

export interface Press {
  readonly id: bigint;
  readonly action: string;
  readonly fields: readonly string[];
}

export interface Game {
  readonly id: number;
  readonly mode: keyof typeof HOMES;
  readonly server: string;
  readonly channel: string | null;
  /** Null, as is a move's player, once they have deleted their data. */
  starter: string | null;
  onlyPlayer: string | null;
  readonly rules: Rules;
  readonly takesTurns: boolean;
  code: string | null;
  readonly moves: Move[];
  ending: Ending | null;
  endedBy: string | null;
  readonly startedAt: number;
  activeAt: number;
  /** The puzzle's day, or the day of the ending. */
  day?: string;
  /** Of the zone that dated a puzzle. */
  hoursAhead?: number;
  season?: number;
  endedAt?: number;
  readonly race?: Race;
  readonly riddle?: Riddle;
  /** The ending that a racer's game will have once the race has ended. */
  done?: { readonly how: Ending; readonly at: number };
  /** Set for a racer who has deleted their data, and the same for all that went in one deletion. */
  leftAs?: string;
  /** Set for a racer who was off the rankings when they left the race. */
  leftUnranked?: boolean;
  hintsAsked: { id: string; player: string }[];
  results: Result[];
  /** What the maker of a named match earned. */
  roundPoints?: number;
  readonly drafts: Map<string, Drafts>;
  /** Every row that was a draft or a refused guess, and so may be the code without anyone's knowing. */
  readonly entered: Set<string>;
}

export interface Riddle {
  readonly level: Level;
  readonly grade: string;
  /** Its rows, as a button holds them. */
  readonly clues: string;
  readonly rows: readonly Move[];
}

export interface Tournament {
  readonly id: number;
  readonly server: string;
  readonly channel: string;
  starter: string | null;
  readonly level: Level;
  readonly minutes: number;
  /** How many rounds it is to have. */
  readonly length: number;
  readonly rounds: Race[];
  ending: string | null;
}

export interface Race {
  readonly id: number;
  readonly server: string;
  readonly channel: string;
  starter: string | null;
  readonly level: Level;
  readonly code: string | null;
  readonly tournament?: Tournament;
  readonly startedAt: number;
  readonly deadline: number;
  endsAt: number;
  /** Those who have deleted their data since they joined. */
  readonly left: Set<string>;
  ending: 'settled' | 'void' | null;
  /** By player, in the order that they joined. Someone who has left is under their game's id. */
  readonly racers: Map<string, Game>;
  /** Of those who guessed, if anyone solved it. `isRated` holds unless the bot missed too much. */
  readonly places: Map<Game, { readonly place: number; readonly isRated: boolean }>;
}

export interface Result {
  readonly player: string;
  readonly outcome: string;
  readonly hinted: boolean;
  /** Before the daily cap. */
  readonly points: number;
  voided?: boolean;
}

/** A finished daily puzzle, in one of the servers where it counts. */
export interface PuzzleResult {
  readonly game: Game;
  readonly server: string;
  readonly season: number;
  /** Null once they have deleted their data. */
  player: string | null;
  voided?: boolean;
}
