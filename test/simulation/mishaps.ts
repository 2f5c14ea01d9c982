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

/** Whether the bot should try again after this mishap, so that the player gets the reply. */
export function isPassing(mishap: string): boolean {
  return /^(\d|stall)/.test(mishap);
}

/** Makes Discord fail at random: one request of an interaction, the first or a later one. */
export class Mishaps {
  readonly #planned = new Map<string, { mishap: string; onReply: boolean }>();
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
        return this.#planned.delete(tokenOf(request));
      },
    });
    for (const [name, failure] of Object.entries(FAILURES))
      discord.fail({ ...failure, ...target(name) });
    for (const [name, stall] of Object.entries(STALLS))
      discord.stall({ ...stall, ...target(name) });
  }

  /** Gives the mishap that awaits the interaction's reply, if one does. */
  plan(token: string): string | undefined {
    if (!this.#dice.percent(15)) return undefined;
    const onReply = this.#dice.percent(40);
    // Replies take the mishaps in turn, so that even a short run meets every one.
    const mishap = onReply ? MISHAPS[this.#turn++ % MISHAPS.length] : this.#dice.pick(MISHAPS);
    if (mishap) this.#planned.set(token, { mishap, onReply });
    return onReply ? mishap : undefined;
  }
}
