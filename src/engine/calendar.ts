/** A calendar date, such as `2026-03-14`. */
export type Day = string;

export const UTC = 'UTC';
const HOUR_MS = 3_600_000;
const DAY_MS = 86_400_000;
const formats = new Map<string, Intl.DateTimeFormat>();

export function dayOf(time: number, zone: string): Day {
  if (zone === UTC) return new Date(time).toISOString().slice(0, 10);
  let format = formats.get(zone);
  if (!format) {
    const parts = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
    format = new Intl.DateTimeFormat('en-US', { timeZone: zone, ...parts });
    formats.set(zone, format);
  }
  const part = Object.fromEntries(format.formatToParts(time).map((p) => [p.type, p.value]));
  return `${part.year}-${part.month}-${part.day}`;
}

export function addDays(day: Day, days: number): Day {
  return dayOf(Date.parse(day) + days * DAY_MS, UTC);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Found by bisection, because where clocks change at midnight a day has no 00:00 to convert. */
export function dayStart(day: Day, zone: string): number {
  let before = Date.parse(day) - DAY_MS;
  let within = Date.parse(day) + DAY_MS;
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (dayOf(middle, zone) < day) before = middle;
    else within = middle;
  }
  return within;
}

const hourFormats = new Map<string, Intl.DateTimeFormat>();

function hourOf(time: number, zone: string): number {
  const format =
    hourFormats.get(zone) ??
    new Intl.DateTimeFormat('en-US', { timeZone: zone, hour: 'numeric', hourCycle: 'h23' });
  hourFormats.set(zone, format);
  return Number(format.format(time));
}

/**
 * When a day's clocks first show this hour or a later one. Where summer time skips the end of the
 * day, it is the last hour that the day has.
 */
export function hourStart(day: Day, hour: number, zone: string): number {
  const last = dayStart(addDays(day, 1), zone) - HOUR_MS;
  let time = dayStart(day, zone);
  // Clocks change by half an hour at the least.
  while (time < last && hourOf(time, zone) < hour) time += HOUR_MS / 2;
  return time;
}

export function mondayOf(day: Day): Day {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}
