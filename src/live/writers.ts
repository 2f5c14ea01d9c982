import pLimit, { type LimitFunction } from 'p-limit';

/** Requests overtake each other, so each message has one writer, which sends one at a time. */
export interface Writers {
  isWriting(messageId: string): boolean;
  /** `isOutdated` tells the work that a later write is waiting, and would cover its own. */
  write<Result>(
    messageId: string,
    work: (isOutdated: () => boolean) => Promise<Result>,
  ): Promise<Result>;
  /** Resolves once all that has been asked of a message so far is done. */
  finished(messageId: string): Promise<unknown>;
}

export function createWriters(): Writers {
  const writers = new Map<string, { limit: LimitFunction; last: Promise<unknown> }>();
  return {
    isWriting: (messageId) => writers.has(messageId),
    async write(messageId, work) {
      const limit = writers.get(messageId)?.limit ?? pLimit(1);
      const last = limit(work, () => limit.pendingCount > 0);
      writers.set(messageId, { limit, last });
      try {
        return await last;
      } finally {
        if (writers.get(messageId)?.last === last) writers.delete(messageId);
      }
    },
    finished: (messageId) => Promise.allSettled([writers.get(messageId)?.last]),
  };
}
