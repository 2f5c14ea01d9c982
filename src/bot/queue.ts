import { LRUCache } from 'lru-cache';

/** After this much work the event loop is given back, so that events and answers keep moving. */
const SLICE_MS = 10;
/** After an interaction that takes longer than this, its player waits for as long as it took. */
const QUICK_MS = 2;
/**
 * Discord allows three seconds for an answer. One of them is kept for the network and a picture.
 */
export const LONGEST_WAIT_MS = 2000;
/**
 * Refusing a late job takes no time here, but its answer then takes about this long to send. Without
 * counting that, hundreds would be refused in one slice, and other players would wait behind them all.
 */
const REFUSAL_MS = 3;
const PLAYERS_REMEMBERED = 10_000;

interface Job {
  readonly playerId: string;
  /** Whether the job is known to take long. This is asked only when jobs have to wait. */
  isSlow(): boolean;
  /** A job that is late could not be answered in time, and must play nothing. */
  run(isLate: boolean): void;
}

interface Waiting extends Job {
  readonly cameAt: number;
  slow?: boolean;
}

/**
 * Runs each job at once, unless the bot is behind. Waiting jobs run in order of arrival, except
 * that slow ones go last and no player gets more than half of the time.
 */
export function createQueue(timer = (): number => performance.now()): (job: Job) => void {
  const waiting: Waiting[] = [];
  const restsUntil = new LRUCache<string, number>({ max: PLAYERS_REMEMBERED });
  let spentMs = 0;
  let isSliceOpen = false;

  function takeNext(): Waiting | undefined {
    const now = timer();
    const ready = waiting.filter(({ playerId }) => (restsUntil.get(playerId) ?? now) <= now);
    const isQuick = (job: Waiting): boolean => {
      job.slow ??= job.isSlow();
      return !job.slow;
    };
    const next = (ready.length > 1 && ready.find(isQuick)) || ready[0];
    if (next) waiting.splice(waiting.indexOf(next), 1);
    return next;
  }

  function serve(): void {
    while (spentMs < SLICE_MS) {
      const job = takeNext();
      if (!job) break;
      const started = timer();
      const isLate = started - job.cameAt > LONGEST_WAIT_MS;
      job.run(isLate);
      const tookMs = timer() - started;
      spentMs += isLate ? Math.max(tookMs, REFUSAL_MS) : tookMs;
      if (tookMs > QUICK_MS) restsUntil.set(job.playerId, timer() + tookMs);
    }
    if (isSliceOpen) return;
    isSliceOpen = true;
    setTimeout(() => {
      [isSliceOpen, spentMs] = [false, 0];
      if (waiting.length > 0) serve();
    });
  }

  return (job) => {
    waiting.push({ ...job, cameAt: timer() });
    serve();
  };
}
