import { type Day, dayOf, daysBetween } from './calendar.js';

export interface Streaks {
  readonly current: number;
  readonly best: number;
}

export interface FinishedPuzzle {
  readonly day: Day;
  readonly solved: boolean;
  readonly startedAt: number;
  /** The time zone that gave the puzzle its date. */
  readonly zone: string;
}

/** Runs of wins in games, oldest first. */
export function winStreaks(wins: readonly boolean[]): Streaks {
  let current = 0;
  let best = 0;
  for (const won of wins) {
    current = won ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

/** Runs of solved puzzles, by date. Today's need not have been played yet. */
export function dailyStreaks(puzzles: readonly FinishedPuzzle[], today: Day, now: number): Streaks {
  const wins = puzzles.flatMap((puzzle, index) => {
    const previous = puzzles[index - 1];
    const missed = previous && !follows(previous, puzzle.day, puzzle.startedAt);
    return missed ? [false, puzzle.solved] : [puzzle.solved];
  });
  const last = puzzles.at(-1);
  return winStreaks(last && !follows(last, today, now) ? [...wins, false] : wins);
}

/**
 * Whether a puzzle continues the streak of `previous`. Changing time zone can skip a date, so the
 * date in the earlier puzzle's zone is accepted too.
 */
function follows(previous: FinishedPuzzle, day: Day, time: number): boolean {
  return (
    daysBetween(previous.day, day) <= 1 ||
    daysBetween(previous.day, dayOf(time, previous.zone)) <= 1
  );
}
