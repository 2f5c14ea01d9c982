import type { RateLimitData, RESTOptions } from 'discord.js';

/** Waits shorter than this are routine, as between two uploads, and are not reported. */
const LONG_WAIT_MS = 5_000;

/**
 * Gets a one-sentence notice before a long wait begins. If it throws, the request fails with its
 * error.
 */
export type WaitListener = (notice: string) => void;

/**
 * Reports long waits through the library's `rejectOnRateLimit` option, since its `rateLimited`
 * event misses a 429 that has only a `Retry-After` header. The option is called twice for some
 * waits, so repeats are left out.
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
