import { type Answer, Rejection } from './errors.js';
import type { LoggedRequest, RouteName } from './route.js';

interface Target {
  /** A route's name, a pattern for `METHOD /path`, or a test. Default: every request. */
  readonly on?: RouteName | RegExp | ((request: LoggedRequest) => boolean);
  /** How many matching requests are hit. Default: 1. `Infinity` lasts until it is lifted. */
  readonly times?: number;
  /** The request takes effect first, and only its answer is lost or late. */
  readonly afterEffect?: boolean;
  /** A callback that is refused still counts as the acknowledgement, as a deferral would. */
  readonly usesUpAnswer?: boolean;
  /** While a callback is stalled, another for the same interaction gets error 10062. */
  readonly refusesRetries?: boolean;
}

export interface Failure extends Target {
  /** Default: the status that goes with `code`, or 500 without one. */
  readonly status?: number;
  /** Discord's error code, such as 10062, 40060, 10008, 50013 or 50027. */
  readonly code?: number;
  /** Seconds, with status 429. Default: 0.05. */
  readonly retryAfter?: number;
  /** Cuts the connection in place of any answer. */
  readonly reset?: boolean;
}

export interface Stall extends Target {
  /** Real milliseconds. Default: until it is lifted. */
  readonly ms?: number;
}

export interface RateLimit extends Pick<Target, 'on'> {
  /** By the stand-in's clock. */
  readonly seconds: number;
}

interface Fault {
  readonly target: Target;
  readonly outcome?: Answer | 'reset';
  readonly delay?: () => Promise<void>;
}

function outcomeOf({ status, code, retryAfter = 0.05, reset }: Failure): Answer | 'reset' {
  if (reset) return 'reset';
  if (status !== 429)
    return new Rejection(code ?? 0, [], status ?? (code ? undefined : 500)).answer;
  return {
    status,
    headers: { 'retry-after': String(retryAfter), 'x-ratelimit-scope': 'user' },
    body: { message: 'You are being rate limited.', retry_after: retryAfter, global: false },
  };
}

function matches({ on }: Target, request: LoggedRequest): boolean {
  if (on instanceof RegExp) return on.test(`${request.method} ${request.path}`);
  return typeof on === 'function' ? on(request) : on === undefined || on === request.route;
}

export class Faults {
  readonly #hitsLeft = new Map<Fault, number>();
  readonly #stalled = new Map<() => void, Fault>();

  fail(failure: Failure): () => void {
    return this.#arm({ target: failure, outcome: outcomeOf(failure) });
  }

  rateLimit({ on, seconds }: RateLimit, now: () => number): () => void {
    const end = now() + seconds * 1000;
    return this.#arm({
      target: { on: (request) => now() < end && matches({ on }, request), times: Infinity },
      get outcome() {
        return outcomeOf({ status: 429, retryAfter: Math.max(0, end - now()) / 1000 });
      },
    });
  }

  stall(stall: Stall): () => void {
    const delay = (): Promise<void> =>
      new Promise((resolve) => {
        const release = (): void => {
          clearTimeout(timer);
          this.#stalled.delete(release);
          resolve();
        };
        const timer = stall.ms === undefined ? undefined : setTimeout(release, stall.ms);
        this.#stalled.set(release, fault);
      });
    const fault: Fault = { target: stall, delay };
    return this.#arm(fault);
  }

  clear(): void {
    this.#hitsLeft.clear();
    for (const release of this.#stalled.keys()) release();
  }

  /** Spends one hit of the oldest fault that matches. */
  take(request: LoggedRequest): Fault | undefined {
    for (const [fault, left] of this.#hitsLeft) {
      if (!matches(fault.target, request)) continue;
      if (left > 1) this.#hitsLeft.set(fault, left - 1);
      else this.#hitsLeft.delete(fault);
      return fault;
    }
    return undefined;
  }

  #arm(fault: Fault): () => void {
    this.#hitsLeft.set(fault, fault.target.times ?? 1);
    return () => {
      this.#hitsLeft.delete(fault);
      for (const [release, cause] of this.#stalled) if (cause === fault) release();
    };
  }
}
