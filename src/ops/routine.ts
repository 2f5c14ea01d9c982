import { setTimeout as sleep } from 'node:timers/promises';

const FIRST_RETRY_MS = 5_000;
const LAST_RETRY_MS = 3_600_000;

export interface Routine {
  readonly task: () => unknown;
  readonly failed: (error: unknown) => void;
  /** The pause after a success. Without one, the first success is the last run. */
  readonly everyMs?: number;
}

/** Runs a task now and then again, until `signal`. Each failure in a row doubles the pause. */
export async function keepDoing(routine: Routine, signal: AbortSignal): Promise<void> {
  let retryMs = FIRST_RETRY_MS;
  while (!signal.aborted) {
    let pauseMs: number | undefined;
    try {
      await routine.task();
      pauseMs = routine.everyMs;
      retryMs = FIRST_RETRY_MS;
    } catch (error) {
      if (!signal.aborted) routine.failed(error);
      pauseMs = Math.min(retryMs, Math.max(FIRST_RETRY_MS, routine.everyMs ?? retryMs));
      retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
    }
    if (pauseMs === undefined) return;
    await sleep(pauseMs, undefined, { signal }).catch(() => {});
  }
}
