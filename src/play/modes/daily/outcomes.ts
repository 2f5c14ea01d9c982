import type { Day } from '../../../engine/calendar.js';
import type { Streaks } from '../../../engine/streaks.js';
import type { Keypad, Played } from '../../outcomes/keypad.js';

export interface DailyState extends Played, Keypad {
  /** Yesterday's puzzle, with today's still to come; or a guess typed at a finished one. */
  readonly note: 'overdue' | 'finished' | null;
}

export interface DailyDetails {
  readonly day: Day;
  /** Set for its owner, once it has ended. `nextAt` is null where a puzzle is waiting. */
  readonly record: { readonly streaks: Streaks; readonly nextAt: number | null } | null;
}
