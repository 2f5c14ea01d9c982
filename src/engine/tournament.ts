import { beats, type Run } from './race.js';

export const ROUNDS = { min: 1, max: 10, usual: 1 } as const;
/** From a round's ending to the next round. */
export const BREAK_MS = 30_000;
/** How long a round that the bot cannot post waits for somebody to start it. */
export const WAIT_FOR_TAP_MS = 300_000;

/** One racer's run in one round. `Racer` is whatever tells them apart from round to round. */
export interface RoundRun<Racer> extends Run {
  readonly racer: Racer;
}

/** A racer's totals. Guesses and time are those of the rounds that they solved. */
export interface Totals {
  readonly points: number;
  readonly solved: number;
  readonly guesses: number;
  readonly timeMs: number;
}

interface TableRow<Racer> extends Totals {
  readonly racer: Racer;
  readonly place: number;
}

const NOTHING: Totals = { points: 0, solved: 0, guesses: 0, timeMs: 0 };

/** A racer who solves a round scores 1, and 1 more for each racer who finished behind them. */
export function roundPoints(run: Run, runs: readonly Run[]): number {
  return run.solvedInMs === null ? 0 : 1 + runs.filter((other) => beats(run, other)).length;
}

function compare(a: Totals, b: Totals): number {
  return b.points - a.points || b.solved - a.solved || a.guesses - b.guesses || a.timeMs - b.timeMs;
}

/** Best first. Racers who are level on everything share a place, in the order that they first played. */
export function tableOf<Racer>(rounds: readonly (readonly RoundRun<Racer>[])[]): TableRow<Racer>[] {
  const totals = new Map<Racer, Totals>();
  for (const runs of rounds) {
    for (const run of runs) {
      const before = totals.get(run.racer) ?? NOTHING;
      const after =
        run.solvedInMs === null
          ? before
          : {
              points: before.points + roundPoints(run, runs),
              solved: before.solved + 1,
              guesses: before.guesses + run.guesses,
              timeMs: before.timeMs + run.solvedInMs,
            };
      totals.set(run.racer, after);
    }
  }
  const table: TableRow<Racer>[] = [];
  for (const [racer, own] of [...totals].sort(([, a], [, b]) => compare(a, b))) {
    const above = table.at(-1);
    const place = above && compare(above, own) === 0 ? above.place : table.length + 1;
    table.push({ ...own, racer, place });
  }
  return table;
}
