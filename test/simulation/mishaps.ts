import type {
  Failure,
  LoggedRequest,
  Stall,
  StandIn,
} from '../../src/playground/discord/stand-in.js';
import type { Dice } from './dice.js';

const FAILURES: Record<string, Failure> = {
  '429': { status: 429 },
  '500': { status: 500 },
  '502 after the effect': { status: 502, afterEffect: true },
  '503': { status: 503 },
  'connection reset': { reset: true },
  'error 10062': { code: 10062 },
  'error 40060': { code: 40060 },
  'error 10008': { code: 10008 },
  'error 50013': { code: 50013 },
  'error 50027': { code: 50027 },
};
const STALLS: Record<string, Stall> = {
  stall: { ms: 400 },
  'stall after the effect': { ms: 400, afterEffect: true },
};
export const MISHAPS = [...Object.keys(FAILURES), ...Object.keys(STALLS)];

export function tokenOf({ path }: LoggedRequest): string {
  return /^\/(?:interactions|webhooks)\/\d+\/([^/]+)/.exec(path)?.[1] ?? '';
}

/** For a post or an edit that the bot makes as a member. */
export function channelOf({ path }: LoggedRequest): string {
  return /^\/channels\/(\d+)/.exec(path)?.[1] ?? '';
}

/** Discord will never take this request, so there is no point in trying it again. */
export function isRefused({ status = 200 }: LoggedRequest): boolean {
  return status >= 400 && status < 429;
}

/** Makes Discord fail at random: at one request of an interaction, or at any through a channel. */
export class Mishaps {
  readonly #planned = new Map<string, { mishap: string; onReply: boolean }>();
  readonly #struck = new WeakMap<LoggedRequest, string | undefined>();
  readonly #routesStruck = new Set<string>();
  readonly #dice: Dice;
  #turn = 0;

  constructor(discord: StandIn, dice: Dice, struck: (mishap: string) => void) {
    this.#dice = dice;
    const target = (mishap: string) => ({
      times: Number.POSITIVE_INFINITY,
      on: (request: LoggedRequest): boolean => {
        if (!this.#struck.has(request)) this.#struck.set(request, this.#draw(request));
        if (this.of(request) !== mishap) return false;
        struck(mishap);
        if (channelOf(request)) struck(`any, on ${request.route}`);
        return true;
      },
    });
    for (const [name, failure] of Object.entries(FAILURES))
      discord.fail({ ...failure, ...target(name) });
    for (const [name, stall] of Object.entries(STALLS))
      discord.stall({ ...stall, ...target(name) });
  }

  /** At times, lays a mishap in wait for one of this interaction's requests. */
  plan(token: string): void {
    if (!this.#dice.percent(15)) return;
    const onReply = this.#dice.percent(40);
    // Replies take the mishaps in turn, so that even a short run meets every one.
    const mishap = onReply ? MISHAPS[this.#turn++ % MISHAPS.length] : this.#dice.pick(MISHAPS);
    if (mishap) this.#planned.set(token, { mishap, onReply });
  }

  #draw(request: LoggedRequest): string | undefined {
    if (channelOf(request)) {
      // The first is always struck, so that even a short run meets one.
      const isStruck = !this.#routesStruck.has(request.route) || this.#dice.percent(25);
      this.#routesStruck.add(request.route);
      return isStruck ? this.#dice.pick(MISHAPS) : undefined;
    }
    const plan = this.#planned.get(tokenOf(request));
    if (plan?.onReply !== (request.route === 'callback')) return undefined;
    this.#planned.delete(tokenOf(request));
    return plan.mishap;
  }

  of(request: LoggedRequest): string | undefined {
    return this.#struck.get(request);
  }

  /** Whether the bot has been answered, or cut off. */
  isOver(request: LoggedRequest): boolean {
    return request.status !== undefined || this.of(request) === 'connection reset';
  }
}
