import type { Busy } from '../types.js';

interface QueueLimits {
  /** Jobs that run at once. */
  readonly running: number;
  /** Jobs waiting or running, in all and for one player. */
  readonly total: number;
  readonly perPlayer: number;
}

interface PlayerJobs {
  /** How many of the player's jobs are waiting or running. */
  held: number;
  /**
   * When the player joined the queue, or a job of theirs last started or ended. It is a count of
   * such events, and not a time.
   */
  since: number;
}

interface WaitingJob {
  readonly owner: PlayerJobs;
  readonly start: () => void;
}

/**
 * Kinds of job take turns, so that a crowd that asks for one kind neither holds up another kind
 * nor is held up by it. Within a kind, the next job is from the player who has gone longest unserved.
 */
export class FairQueue {
  readonly #players = new Map<string, PlayerJobs>();
  /** The waiting jobs of each kind. The kind whose turn is next comes first. */
  readonly #waiting = new Map<string, WaitingJob[]>();
  #running = 0;
  #held = 0;
  #clock = 0;

  constructor(readonly limits: QueueLimits) {}

  get size(): number {
    return this.#held;
  }

  async run<T>(player: string, kind: string, job: () => Promise<T>): Promise<T | Busy> {
    const owner = this.#players.get(player) ?? { held: 0, since: this.#clock++ };
    if (this.#held >= this.limits.total || owner.held >= this.limits.perPlayer) {
      return { kind: 'busy' };
    }
    this.#players.set(player, owner);
    owner.held++;
    this.#held++;
    await new Promise<void>((start) => {
      this.#waiting.set(kind, [...(this.#waiting.get(kind) ?? []), { owner, start }]);
      this.#advance();
    });
    try {
      return await job();
    } finally {
      this.#running--;
      this.#held--;
      if (--owner.held === 0) this.#players.delete(player);
      this.#sendToBack(kind, owner);
      this.#advance();
    }
  }

  #advance(): void {
    const [first] = this.#waiting;
    if (!first || this.#running >= this.limits.running) return;
    const [kind, jobs] = first;
    const next = jobs.reduce((best, job) => (job.owner.since < best.owner.since ? job : best));
    jobs.splice(jobs.indexOf(next), 1);
    this.#sendToBack(kind, next.owner);
    this.#running++;
    next.start();
  }

  #sendToBack(kind: string, owner: PlayerJobs): void {
    owner.since = this.#clock++;
    const jobs = this.#waiting.get(kind);
    this.#waiting.delete(kind);
    if (jobs?.length) this.#waiting.set(kind, jobs);
  }
}
