import type { Busy } from '../types.js';

export interface QueueLimits {
  /** Jobs that run at once. */
  readonly running: number;
  /** Jobs waiting or running, in all and for one player. */
  readonly total: number;
  readonly perPlayer: number;
}

interface Line {
  readonly waiting: (() => void)[];
  /** Waiting or running. */
  held: number;
  /** When the player came, or a job of theirs last started or ended, counted in such events. */
  since: number;
}

/** Players take turns: the next job is from whoever has gone longest unserved. */
export class FairQueue {
  readonly #lines = new Map<string, Line>();
  #running = 0;
  #held = 0;
  #clock = 0;

  constructor(readonly limits: QueueLimits) {}

  get size(): number {
    return this.#held;
  }

  async run<T>(player: string, job: () => Promise<T>): Promise<T | Busy> {
    const line = this.#lines.get(player) ?? { waiting: [], held: 0, since: this.#clock++ };
    if (this.#held >= this.limits.total || line.held >= this.limits.perPlayer) {
      return { kind: 'busy' };
    }
    this.#lines.set(player, line);
    line.held++;
    this.#held++;
    await new Promise<void>((start) => {
      line.waiting.push(start);
      this.#advance();
    });
    try {
      return await job();
    } finally {
      this.#running--;
      this.#held--;
      if (--line.held === 0) this.#lines.delete(player);
      else line.since = this.#clock++;
      this.#advance();
    }
  }

  #advance(): void {
    if (this.#running >= this.limits.running) return;
    let next: Line | undefined;
    for (const line of this.#lines.values()) {
      if (line.waiting.length > 0 && (!next || line.since < next.since)) next = line;
    }
    if (!next) return;
    next.since = this.#clock++;
    this.#running++;
    next.waiting.shift()?.();
  }
}
