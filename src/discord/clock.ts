import { SnowflakeUtil } from 'discord.js';

/** A machine's timer may run this much fast, as a share of the time that it measures. */
const TIMER_DRIFT = 1 / 20_000;

/** Tracks Discord's time without using this machine's date, which may be wrong by any amount. */
export interface DiscordClock {
  /** Sets the clock by an id that Discord has just made. */
  learnFromId(id: string): void;
  /** Sets the clock by a response's `Date` header, unless it has been set already. */
  learnFromHeader(date: string | null): void;
  /** A lower bound on the id's age, in milliseconds. */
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
      // If the header is later than an event that came after it, a proxy with a wrong clock wrote
      // it.
      if (!reading || (reading.source === 'header' && made < reading.time)) return 0;
      return reading.time + (timer() - reading.takenAt) * (1 - TIMER_DRIFT) - made;
    },
  };
}
