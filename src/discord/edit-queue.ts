import { LRUCache } from 'lru-cache';

/** Far more than can be edited in the time that an older state may still be on its way. */
const MESSAGES_REMEMBERED = 10_000;

/**
 * Requests overtake each other, so a message is written by one at a time, and never with a state
 * that was read before one already offered. `readAt` is by `performance.now()`.
 */
export interface EditQueue {
  /** Whether a write of this state would go out at once. */
  isFree(key: string, readAt: number): boolean;
  /** Resolves to undefined, having sent nothing, where a later state took this one's place. */
  write<Answer>(
    key: string,
    readAt: number,
    send: () => Promise<Answer>,
  ): Promise<Answer | undefined>;
}

interface Writes {
  latest: number;
  waiting: number;
  last: Promise<void>;
}

export function createEditQueue(): EditQueue {
  const messages = new LRUCache<string, Writes>({ max: MESSAGES_REMEMBERED });
  return {
    isFree(key, readAt) {
      const writes = messages.get(key);
      return !writes || (writes.waiting === 0 && writes.latest <= readAt);
    },
    write(key, readAt, send) {
      const writes = messages.get(key) ?? { latest: readAt, waiting: 0, last: Promise.resolve() };
      messages.set(key, writes);
      writes.latest = Math.max(writes.latest, readAt);
      writes.waiting++;
      const written = writes.last.then(() => (readAt < writes.latest ? undefined : send()));
      const done = (): void => void writes.waiting--;
      writes.last = written.then(done, done);
      return written;
    },
  };
}
