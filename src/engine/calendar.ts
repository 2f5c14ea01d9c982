import { Temporal } from 'temporal-polyfill';

/** A calendar date, such as `2026-03-14`. */
export type Day = string;

export const UTC = 'UTC';
export const MINUTE_MS = 60_000;
const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;

export function dayOf(time: number, zone: string): Day {
  // Most servers keep UTC, which needs no look at a zone's rules.
  if (zone === UTC) return new Date(time).toISOString().slice(0, 10);
  const instant = Temporal.Instant.fromEpochMilliseconds(Math.floor(time));
  return instant.toZonedDateTimeISO(zone).toPlainDate().toString();
}

export function addDays(day: Day, days: number): Day {
  return dayOf(Date.parse(day) + days * DAY_MS, UTC);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Midnight, or the day's first moment where the clocks skip midnight. */
export function dayStart(day: Day, zone: string): number {
  return Temporal.PlainDate.from(day).toZonedDateTime(zone).epochMilliseconds;
}

/**
 * When a day's clocks first show this hour or a later one. Where summer time skips the end of the
 * day, it is the last hour that the day has.
 */
export function hourStart(day: Day, hour: number, zone: string): number {
  const wanted = Temporal.PlainDate.from(day).toPlainDateTime({ hour });
  const time = wanted.toZonedDateTime(zone, { disambiguation: 'earlier' });
  // An hour that the clocks skip gives a time before their jump, and starts at the jump.
  const jump = wanted.equals(time) ? null : time.getTimeZoneTransition('next');
  return Math.min((jump ?? time).epochMilliseconds, dayStart(addDays(day, 1), zone) - HOUR_MS);
}

export function mondayOf(day: Day): Day {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** When nobody can begin a day's puzzle any more: the day's end in the last time zone, UTC−12. */
export function puzzleClosesAt(day: Day): number {
  return Date.parse(day) + DAY_MS + 12 * HOUR_MS;
}
