export const RACE_MINUTES = { min: 1, max: 10, usual: 5 } as const;
export const MOST_RACERS = 50;
/** A race is not rated if the bot missed this much of it while someone was playing. */
export const MOST_MISSED_MS = 30_000;
/** A race lasts at least this long, since more players may be about to tap Play. */
const SHORTEST_RACE_MS = 60_000;

export interface RaceTimes {
  readonly startedAt: number;
  readonly deadline: number;
}

/** When a race will end if nobody else joins. `done` says whether each racer has finished. */
export function raceEndsAt(times: RaceTimes, done: readonly boolean[], now: number): number {
  if (done.length < 2 || done.includes(false)) return times.deadline;
  return Math.min(times.deadline, Math.max(now, times.startedAt + SHORTEST_RACE_MS));
}

export interface Run {
  readonly guesses: number;
  /** The time from the racer's own start to their win. Null if they did not solve the code. */
  readonly solvedInMs: number | null;
}

export function beats(run: Run, other: Run): boolean {
  if (run.solvedInMs === null) return false;
  if (other.solvedInMs === null) return true;
  return (run.guesses - other.guesses || run.solvedInMs - other.solvedInMs) < 0;
}

/** Fewest guesses wins, then least time. Those who did not solve it share last place. */
export function placeAmong(run: Run, runs: readonly Run[]): number {
  return 1 + runs.filter((other) => beats(other, run)).length;
}
