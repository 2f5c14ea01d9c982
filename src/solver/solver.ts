import { availableParallelism } from 'node:os';
import { type Shape, sameShape } from '../engine/rules.js';
import { packagePath } from '../package.js';
import { createWorkerPool } from '../worker-pool.js';
import { listStrategies } from './strategies/library.js';
import { isReviewedExactly, type Listing } from './strategies/shipped.js';
import { type Busy, DEFAULT_STRATEGY, type Position, type Solver } from './types.js';
import type { Answers, Job, Question } from './workers/jobs.js';
import { FairQueue } from './workers/queue.js';

export interface SolverOptions {
  readonly strategiesDir: string;
  /** Told of each operator file that is skipped. */
  readonly warn: (message: string) => void;
}

/** A player waits on one job at a time, or on two or three if they tap again meanwhile. */
const QUEUE_LIMITS = { total: 128, perPlayer: 4 } as const;
const MAX_THREADS = 4;

function budgetMs(task: keyof Answers, shape: Shape): number {
  // An exact review needs a fraction of a second, and should stay exact on a busy machine.
  if (task === 'review') return isReviewedExactly(shape) ? 20_000 : 3000;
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

  function submit<Asked extends Question>(
    player: string,
    position: Position,
    question: Asked,
  ): Promise<Answers[Asked['task']] | Busy> {
    const job: Job = { ...question, position, budgetMs: budgetMs(question.task, position.shape) };
    return queue.run(player, () => pool.run(job) as Promise<Answers[Asked['task']]>);
  }

  return {
    strategiesFor: (shape) => [
      ...new Set([DEFAULT_STRATEGY, ...listingsFor(shape).map(({ name }) => name)]),
    ],
    nextGuess(player, position, strategy) {
      const strategies = [strategy, DEFAULT_STRATEGY].flatMap((name) =>
        listingsFor(position.shape).filter((listing) => listing.name === name),
      );
      return submit(player, position, { task: 'nextGuess', strategies });
    },
    certainties: (player, position) => submit(player, position, { task: 'certainties' }),
    deduce: (player, position, given) => submit(player, position, { task: 'deduce', given }),
    riddle: (player, shape, grade, seed) =>
      submit(player, { shape, rows: [] }, { task: 'riddle', grade, seed }),
    solution: (player, position) => submit(player, position, { task: 'solution' }),
    bestGuess: (player, position) => submit(player, position, { task: 'bestGuess' }),
    review: (player, position) => submit(player, position, { task: 'review' }),
    queued: () => queue.size,
    close: () => pool.close(),
  };
}
