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

export interface Drafts {
  rows: string[];
  current: number;
}

export interface Game {
  readonly id: number;
  readonly mode: keyof typeof HOMES;
  readonly server: string;
  readonly channel: string | null;
  /** Null, as is a move's player, once they have deleted their data. */
  starter: string | null;
  sole: string | null;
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
  readonly race?: Race;
  readonly riddle?: Riddle;
  /** The ending that a racer's game will have once the race has ended. */
  done?: { readonly how: Ending; readonly at: number };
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

export interface Race {
  readonly id: number;
  readonly server: string;
  readonly channel: string;
  starter: string | null;
  readonly level: Level;
  readonly code: string | null;
  readonly startedAt: number;
  readonly deadline: number;
  endsAt: number;
  takesEntries: boolean;
  ending: 'settled' | 'void' | null;
  /** By player, in the order that they joined. */
  readonly racers: Map<string, Game>;
  /** By player, of those who guessed. */
  readonly places: Map<string, { readonly place: number; readonly isRated: boolean }>;
}

export interface Result {
  readonly player: string;
  readonly outcome: string;
  readonly hinted: boolean;
  /** Before the daily cap. */
  readonly points: number;
}
