import { addDays, type Day, dayOf, hourStart } from './calendar.js';

export const DEFAULT_HOUR = 8;
export const LAST_HOUR = 23;
/** After this many days without a player, the post pauses. */
export const QUIET_DAYS = 7;
/** Discord rations the edits of messages that are over an hour old, and does not say how. */
export const EDIT_EVERY_MS = 5 * 60_000;

/** What a server needs of the bot in the post's channel. */
export const POSTING_PERMISSIONS = ['view', 'send', 'embed'] as const;
export type Permission = (typeof POSTING_PERMISSIONS)[number] | 'mention';

/** Why Discord will go on refusing a post until somebody changes something. */
export const LASTING_REFUSALS = [
  'gone',
  'no-access',
  'no-permission',
  'wrong-kind',
  'blocked',
] as const;
export type LastingRefusal = (typeof LASTING_REFUSALS)[number];

export interface Schedule {
  readonly hour: number;
  readonly zone: string;
  /** When the post was turned on. No hour before that is owed a post. */
  readonly since: number;
  /** The date of the last post, and when that date ended in the zone that it had then. */
  readonly lastDay: Day | null;
  readonly lastDayEnd: number;
}

/**
 * The next post, which is due once `at` has come. It is never for a date that has passed, and its
 * date is new by the last post's calendar too, so that a change of zone brings no second one.
 */
export function nextPost(schedule: Schedule, now: number): { day: Day; at: number } {
  const { hour, zone, since, lastDay, lastDayEnd } = schedule;
  let day = dayOf(Math.max(now, since, lastDayEnd), zone);
  if (lastDay !== null && day <= lastDay) day = addDays(lastDay, 1);
  if (hourStart(day, hour, zone) < since) day = addDays(day, 1);
  return { day, at: Math.max(hourStart(day, hour, zone), lastDayEnd) };
}
