/** The least and the most real milliseconds. Each delay is drawn evenly between them. */
export type Bounds = readonly [least: number, most: number];

/** The delays of a network. A leg that is left out has none. */
export interface Lag {
  /** Before an event reaches the bot, so that events overtake each other. */
  readonly event?: Bounds;
  /** Before a request takes effect, so that requests overtake each other. */
  readonly request?: Bounds;
  /** Between a request's effect and the bot's hearing of it. */
  readonly answer?: Bounds;
  /** Gives numbers from 0 up to 1, one a delay. Default: `Math.random`. */
  readonly random?: () => number;
}

/** A slow network, on every leg. */
export const LAG: Lag = { event: [150, 400], request: [150, 400], answer: [150, 400] };

type Leg = Exclude<keyof Lag, 'random'>;

/** What lies between the stand-in and the bot. */
export class Network {
  lag: Lag | null;
  readonly #timers = new Set<NodeJS.Timeout>();

  constructor(lag: Lag | null) {
    this.lag = lag;
  }

  /** How many events, requests and answers are being delayed. */
  get inFlight(): number {
    return this.#timers.size;
  }

  /** Calls `arrive` after the leg's delay, or at once where it has none. */
  carry(leg: Leg, arrive: () => void): void {
    const bounds = this.lag?.[leg];
    if (!bounds) {
      arrive();
      return;
    }
    const [least, most] = bounds;
    const ms = least + (most - least) * (this.lag?.random ?? Math.random)();
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      arrive();
    }, ms);
    this.#timers.add(timer);
  }

  cross(leg: Leg): Promise<void> {
    return new Promise((resolve) => this.carry(leg, resolve));
  }

  /** Loses whatever is on its way. */
  close(): void {
    this.lag = null;
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers.clear();
  }
}
