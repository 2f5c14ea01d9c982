import type { Requests } from '../discord/requests.js';

/**
 * Discord takes 50 posts and edits a second through channels. The rounds of tournaments can need 45
 * of them, so edits that can wait stop well short of that.
 */
const CROWDED_AT = 30;
const WINDOW_MS = 1000;

interface ChannelTraffic {
  /** The same requests, with those through channels counted. */
  readonly requests: Requests;
  isCrowded(): boolean;
}

export function watchChannelTraffic(requests: Requests, clock: () => number): ChannelTraffic {
  const latest: number[] = [];
  function counted<Result>(request: Result): Result {
    if (latest.push(clock()) > CROWDED_AT) latest.shift();
    return request;
  }
  return {
    requests: {
      ...requests,
      post: (...given) => counted(requests.post(...given)),
      editInChannel: (...given) => counted(requests.editInChannel(...given)),
    },
    isCrowded: () =>
      latest.length === CROWDED_AT && Math.abs(clock() - (latest[0] ?? 0)) < WINDOW_MS,
  };
}
