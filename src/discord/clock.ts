import { SnowflakeUtil } from 'discord.js';

/** A machine's timer may run this much fast, as a share of the time that it measures. */
const TIMER_DRIFT = 1 / 20_000;

/** Discord's time, without this machine's date, which may be wrong by any amount. */
export interface DiscordClock {
  /** From an id that Discord has just made. */
  learnFromId(id: string): void;
  /** From the `Date` of a response that came before any event. */
  learnFromHeader(date: string | null): void;
  /** In milliseconds. Every doubt makes it smaller, so an id is never younger than this. */
  leastAgeOf(id: string): number;
}

interface Reading {
  readonly time: number;
  readonly takenAt: number;
  readonly source: 'id' | 'header';
}

export function createDiscordClock(timer = (): number => performance.now()): DiscordClock {
  let reading: Reading | undefined;
  return {
    learnFromId(id) {
      reading = { time: SnowflakeUtil.timestampFrom(id), takenAt: timer(), source: 'id' };
    },
    learnFromHeader(date) {
      const time = Date.parse(date ?? '');
      if (!reading && !Number.isNaN(time)) reading = { time, takenAt: timer(), source: 'header' };
    },
    leastAgeOf(id) {
      const made = SnowflakeUtil.timestampFrom(id);
      // A header later than an event that followed it was written by a proxy with a wrong clock.
      if (!reading || (reading.source === 'header' && made < reading.time)) return 0;
      return reading.time + (timer() - reading.takenAt) * (1 - TIMER_DRIFT) - made;
    },
  };
}
