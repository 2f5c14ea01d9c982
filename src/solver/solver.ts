import { availableParallelism } from 'node:os';
import { type Shape, sameShape } from '../engine/rules.js';
import { packagePath } from '../package.js';
import { createWorkerPool } from '../worker-pool.js';
import { listStrategies } from './strategies/library.js';
import { hasOptimalTree, type Listing } from './strategies/shipped.js';
import { type Busy, DEFAULT_STRATEGY, type Position, type Solver } from './types.js';
import type { Answers, Job } from './workers/jobs.js';
import { FairQueue } from './workers/queue.js';

export interface SolverOptions {
  readonly strategiesDir: string;
  /** Told of each operator file that is skipped. */
  readonly warn: (message: string) => void;
}

/** A player waits on one job at a time, or on two or three if they tap again meanwhile. */
export const QUEUE_LIMITS = { total: 128, perPlayer: 4 } as const;
const MAX_THREADS = 4;

function budgetMs(task: keyof Answers, shape: Shape): number {
  // An exact review needs a fraction of a second, and should stay exact on a busy machine.
  if (task === 'review') return hasOptimalTree(shape) ? 20_000 : 3000;
  return shape.pegs <= 4 ? 150 : 700;
}

export function createSolver({ strategiesDir, warn }: SolverOptions): Solver {
  const listings = listStrategies(strategiesDir, warn);
  // One core stays free for the event loop.
  const threads = Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1));
  const queue = new FairQueue({ ...QUEUE_LIMITS, running: threads });
  const workerFile = packagePath('dist', 'src', 'solver', 'workers', 'worker.js');
  const pool = createWorkerPool({
    name: 'solver',
    workerFile,
    threads,
    idleMs: 60_000,
    hungMs: 40_000,
  });

  function listingsFor(shape: Shape): Listing[] {
    return listings.filter((listing) => sameShape(listing.shape, shape));
  }

  function submit<Task extends keyof Answers>(
    player: string,
    task: Task,
    position: Position,
    strategies: readonly Listing[] = [],
  ): Promise<Answers[Task] | Busy> {
    const job: Job = { task, position, budgetMs: budgetMs(task, position.shape), strategies };
    return queue.run(player, () => pool.run(job) as Promise<Answers[Task]>);
  }

  return {
    strategiesFor: (shape) => [
      ...new Set([DEFAULT_STRATEGY, ...listingsFor(shape).map(({ name }) => name)]),
    ],
    nextGuess(player, position, strategy) {
      const strategies = [strategy, DEFAULT_STRATEGY].flatMap((name) =>
        listingsFor(position.shape).filter((listing) => listing.name === name),
      );
      return submit(player, 'nextGuess', position, strategies);
    },
    certainties: (player, position) => submit(player, 'certainties', position),
    bestGuess: (player, position) => submit(player, 'bestGuess', position),
    review: (player, position) => submit(player, 'review', position),
    queued: () => queue.size,
    close: () => pool.close(),
  };
}
