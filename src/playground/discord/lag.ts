/** The least and the most real milliseconds. Each delay is drawn evenly between them. */
type Bounds = readonly [least: number, most: number];

/** The delays of a network. A leg that is left out has none. */
export interface Lag {
  /** The delay before an event reaches the bot, which lets events overtake each other. */
  readonly event?: Bounds;
  /** The delay before a request takes effect, which lets requests overtake each other. */
  readonly request?: Bounds;
  /** The delay between a request's effect and its answer reaching the bot. */
  readonly answer?: Bounds;
  /** Gives numbers from 0 up to 1, one a delay. Default: `Math.random`. */
  readonly random?: () => number;
}

/** A slow network, on every leg. */
export const LAG: Lag = { event: [150, 400], request: [150, 400], answer: [150, 400] };

type Leg = Exclude<keyof Lag, 'random'>;

/** The simulated network between the stand-in and the bot. */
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
