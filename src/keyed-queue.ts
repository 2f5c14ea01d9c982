import pLimit, { type LimitFunction } from 'p-limit';

/** Runs the jobs of each key one at a time, in the order that they came. */
export interface KeyedQueue {
  isBusy(key: string): boolean;
  /** `hasFollower` tells a job whether a later one of its key is waiting. */
  run<Result>(key: string, job: (hasFollower: () => boolean) => Promise<Result>): Promise<Result>;
  /** Resolves once the jobs that a key has now are done. */
  finished(key: string): Promise<unknown>;
}

export function createKeyedQueue(): KeyedQueue {
  const queues = new Map<string, { limit: LimitFunction; last: Promise<unknown> }>();
  return {
    isBusy: (key) => queues.has(key),
    async run(key, job) {
      const limit = queues.get(key)?.limit ?? pLimit(1);
      const last = limit(job, () => limit.pendingCount > 0);
      queues.set(key, { limit, last });
      try {
        return await last;
      } finally {
        if (queues.get(key)?.last === last) queues.delete(key);
      }
    },
    finished: (key) => Promise.allSettled([queues.get(key)?.last]),
  };
}
