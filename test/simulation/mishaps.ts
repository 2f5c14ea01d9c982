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

/** Discord will never take this request, so there is no point in trying it again. */
export function isRefused({ status = 200 }: LoggedRequest): boolean {
  return status >= 400 && status < 429;
}

/** Makes Discord fail at random: one request of an interaction, the first or a later one. */
export class Mishaps {
  readonly #planned = new Map<string, { mishap: string; onReply: boolean }>();
  readonly #struck = new WeakMap<LoggedRequest, string>();
  readonly #dice: Dice;
  #turn = 0;

  constructor(discord: StandIn, dice: Dice, struck: (mishap: string) => void) {
    this.#dice = dice;
    const target = (mishap: string) => ({
      times: Number.POSITIVE_INFINITY,
      on: (request: LoggedRequest): boolean => {
        const plan = this.#planned.get(tokenOf(request));
        if (plan?.mishap !== mishap || plan.onReply !== (request.route === 'callback'))
          return false;
        struck(mishap);
        this.#struck.set(request, mishap);
        return this.#planned.delete(tokenOf(request));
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

  of(request: LoggedRequest): string | undefined {
    return this.#struck.get(request);
  }

  /** Whether the bot has been answered, or cut off. */
  isOver(request: LoggedRequest): boolean {
    return request.status !== undefined || this.of(request) === 'connection reset';
  }
}
