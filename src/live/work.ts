import { causeOf } from '../discord/faults.js';
import type { Observer } from '../discord/observer.js';

/** The answers, edits and posts that are under way, which the bot finishes before it stops. */
export interface Work {
  add(work: Promise<unknown>): void;
  size(): number;
  /** Resolves once nothing is under way. */
  drain(): Promise<void>;
}

export function createWork(observer: Observer): Work {
  const underWay = new Set<Promise<unknown>>();
  return {
    add(work) {
      const watched: Promise<unknown> = work
        .catch((error: unknown) => observer.failed('interaction', causeOf(error)))
        .finally(() => underWay.delete(watched));
      underWay.add(watched);
    },
    size: () => underWay.size,
    async drain() {
      while (underWay.size > 0) await Promise.all(underWay);
    },
  };
}
