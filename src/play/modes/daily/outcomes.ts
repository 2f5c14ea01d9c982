import type { Day } from '../../../engine/calendar.js';
import type { Streaks } from '../../../engine/streaks.js';
import type { Keypad, Played } from '../../outcomes/keypad.js';

export interface DailyState extends Played, Keypad {
  /**
   * `overdue` marks yesterday's puzzle, with today's still to come. `finished` marks a guess that
   * was typed after the puzzle had ended.
   */
  readonly note: 'overdue' | 'finished' | null;
}

/** How a player stands among those who have finished one puzzle in one place. */
export interface DailyStanding {
  /** Null for a player who did not solve it. */
  readonly rank: number | null;
  readonly players: number;
  readonly solved: number;
  /** The total guesses of all who solved it. */
  readonly guesses: number;
}

export interface DailyDetails {
  readonly day: Day;
  /**
   * Set only for the puzzle's own player, once it has ended. `nextAt` is null where the next puzzle
   * is already available.
   */
  readonly record: {
    readonly standing: DailyStanding | null;
    readonly streaks: Streaks;
    readonly nextAt: number | null;
  } | null;
}
