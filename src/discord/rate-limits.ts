import type { RateLimitData, RESTOptions } from 'discord.js';

/** Shorter waits are routine, as between two uploads. */
const LONG_WAIT_MS = 5_000;

/** Is told of a long wait before it begins, in one sentence. If it throws, so does the request. */
export type WaitListener = (notice: string) => void;

/**
 * The library's `rateLimited` event leaves out a 429 that only `Retry-After` explains. This option
 * is asked about every wait, and about some of them twice.
 */
export function reportingWaits(listener: WaitListener): RESTOptions['rejectOnRateLimit'] {
  const reportedEnds = new Map<string, number>();
  return ({ method, route, retryAfter, timeToReset }: RateLimitData) => {
    const waitMs = Math.max(retryAfter, timeToReset);
    const request = `${method.toUpperCase()} ${route}`;
    const end = performance.now() + waitMs;
    if (waitMs < LONG_WAIT_MS || end < (reportedEnds.get(request) ?? 0) + LONG_WAIT_MS)
      return false;
    listener(`Discord's rate limit on ${request} lasts ${Math.floor(waitMs / 1000)} s more.`);
    reportedEnds.set(request, end);
    return false;
  };
}
