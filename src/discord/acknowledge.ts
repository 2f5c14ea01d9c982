import type { Callback, Sent } from './requests.js';

/** Three tries this far apart fit Discord's three seconds, with time for a picture before them. */
export const RETRY_AFTER_MS = 900;
const TRIES = 3;

export interface RetryPolicy {
  readonly retryAfterMs: number;
  /**
   * Whether the bot is overloaded. A slow answer is then expected, and retrying would add to the
   * load.
   */
  isBusy(): boolean;
}

/**
 * Sends an interaction's first answer, and resolves with the result and the callback that got it.
 * If a try is slow, `again` is sent while it is still running, which is safe because Discord
 * accepts one at most. Discord may refuse a second try just because it is busy with the first, so
 * this fails only when every try has failed.
 */
export function acknowledge(
  send: (callback: Callback) => Promise<Sent>,
  { retryAfterMs, isBusy }: RetryPolicy,
  first: Callback,
  again: Callback = first,
): Promise<[Sent, Callback]> {
  return new Promise((resolve) => {
    let [tries, underWay] = [0, 0];
    let doubt: Sent | undefined;
    const retrying = setInterval(() => {
      if (tries < TRIES && !isBusy()) void tryWith(again);
    }, retryAfterMs);

    async function tryWith(callback: Callback): Promise<void> {
      tries++;
      underWay++;
      const sent = await send(callback);
      underWay--;
      if (sent.kind === 'unknown') {
        doubt = sent;
        if (tries < TRIES) return tryWith(callback);
      }
      if (sent.kind !== 'sent' && underWay > 0) return;
      clearInterval(retrying);
      tries = TRIES;
      resolve([sent.kind === 'sent' ? sent : (doubt ?? sent), callback]);
    }
    void tryWith(first);
  });
}
