import type { Busy } from '../types.js';

export interface QueueLimits {
  /** Jobs that run at once. */
  readonly running: number;
  /** Jobs waiting or running, in all and for one player. */
  readonly total: number;
  readonly perPlayer: number;
}

interface PlayerJobs {
  readonly waiting: (() => void)[];
  /** Waiting or running. */
  held: number;
  /** When the player came, or a job of theirs last started or ended, counted in such events. */
  since: number;
}

/** Players take turns: the next job is from whoever has gone longest unserved. */
export class FairQueue {
  readonly #players = new Map<string, PlayerJobs>();
  #running = 0;
  #held = 0;
  #clock = 0;

  constructor(readonly limits: QueueLimits) {}

  get size(): number {
    return this.#held;
  }

  async run<T>(player: string, job: () => Promise<T>): Promise<T | Busy> {
    const jobs = this.#players.get(player) ?? { waiting: [], held: 0, since: this.#clock++ };
    if (this.#held >= this.limits.total || jobs.held >= this.limits.perPlayer) {
      return { kind: 'busy' };
    }
    this.#players.set(player, jobs);
    jobs.held++;
    this.#held++;
    await new Promise<void>((start) => {
      jobs.waiting.push(start);
      this.#advance();
    });
    try {
      return await job();
    } finally {
      this.#running--;
      this.#held--;
      if (--jobs.held === 0) this.#players.delete(player);
      else jobs.since = this.#clock++;
      this.#advance();
    }
  }

  #advance(): void {
    if (this.#running >= this.limits.running) return;
    let next: PlayerJobs | undefined;
    for (const jobs of this.#players.values()) {
      if (jobs.waiting.length > 0 && (!next || jobs.since < next.since)) next = jobs;
    }
    if (!next) return;
    next.since = this.#clock++;
    this.#running++;
    next.waiting.shift()?.();
  }
}
