import { addDays, type Day, dayOf, hourStart, MINUTE_MS, mondayOf } from './calendar.js';

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;
export type Weekday = (typeof WEEKDAYS)[number];

export const DEFAULT_NIGHT_HOUR = 20;
export const NIGHT_ROUNDS = 5;
/** How long before a night its card is posted. */
export const NOTICE_MS = 10 * MINUTE_MS;
/** A night may start this late, so that a restart of the bot does not cost it. */
export const LATEST_START_MS = 5 * MINUTE_MS;
/** How long a night waits for a game that is open in its channel. */
export const LONGEST_WAIT_MS = 30 * MINUTE_MS;
/** After this many nights in a row that nobody joined, the night pauses. */
export const MOST_EMPTY_NIGHTS = 3;

/** Why a night was not held. `offline` is the bot, and `busy` the channel. */
const SKIPS = ['busy', 'offline', 'unposted', 'called-off'] as const;
export type Skip = (typeof SKIPS)[number];

/** A night is `soon` from its card on, and `waiting` while another game keeps it from starting. */
export type NightState = 'soon' | 'waiting' | 'playing' | 'played' | 'empty' | Skip;

export function isSkip(state: NightState): state is Skip {
  return SKIPS.some((skip) => skip === state);
}

interface NightTime {
  readonly weekday: Weekday;
  readonly hour: number;
  readonly zone: string;
  /** The date of the last night that started. */
  readonly lastDay: Day | null;
}

/**
 * When the first night after this moment starts. A date has one night, so that a change of hour or
 * zone brings no second one.
 */
export function nextNight({ weekday, hour, zone, lastDay }: NightTime, after: number): number {
  let day = addDays(mondayOf(dayOf(after, zone)), WEEKDAYS.indexOf(weekday));
  while (hourStart(day, hour, zone) <= after || (lastDay !== null && day <= lastDay)) {
    day = addDays(day, 7);
  }
  return hourStart(day, hour, zone);
}
