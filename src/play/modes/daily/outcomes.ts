import type { Day } from '../../../engine/calendar.js';
import type { Streaks } from '../../../engine/streaks.js';
import type { Keypad, Played } from '../../outcomes/keypad.js';

export interface DailyState extends Played, Keypad {
  /** Yesterday's puzzle, with today's still to come; or a guess typed at a finished one. */
  readonly note: 'overdue' | 'finished' | null;
}

/** How a player stands among those who have finished one puzzle in one place. */
export interface DailyStanding {
  /** Null for a player who did not solve it. */
  readonly rank: number | null;
  readonly players: number;
  readonly solved: number;
  /** Of all who solved it. */
  readonly guesses: number;
}

export interface DailyDetails {
  readonly day: Day;
  /** Set for its owner, once it has ended. `nextAt` is null where a puzzle is waiting. */
  readonly record: {
    readonly standing: DailyStanding | null;
    readonly streaks: Streaks;
    readonly nextAt: number | null;
  } | null;
}
