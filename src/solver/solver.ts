import { availableParallelism } from 'node:os';
import { type Shape, sameShape } from '../engine/rules.js';
import { listStrategies } from './strategies/library.js';
import { isReviewedExactly, type Listing } from './strategies/shipped.js';
import { type Busy, DEFAULT_STRATEGY, type Position, type Solver } from './types.js';
import type { Answers, Job, Question } from './workers/jobs.js';
import { createLane } from './workers/lane.js';

interface SolverOptions {
  readonly strategiesDir: string;
  /** Told of each operator file that is skipped. */
  readonly warn: (message: string) => void;
}

const MAX_THREADS = 4;
/** The codes of the normal level. */
const SMALL_BOARD = 6 ** 4;

/** Whether the job is over in a few milliseconds as a rule, and in a fraction of a second at most. */
function isQuick({ task, position: { shape } }: Job): boolean {
  if (task === 'riddle' || task === 'solution') return false;
  // Following a strategy's tree and listing what is certain need no search, on any board.
  if (task === 'nextGuess' || task === 'certainties') return true;
  return shape.colours ** shape.pegs <= SMALL_BOARD;
}

function budgetMs(task: keyof Answers, shape: Shape): number {
  // An exact review needs a fraction of a second, and should stay exact on a busy machine.
  if (task === 'review') return isReviewedExactly(shape) ? 20_000 : 3000;
  return shape.pegs <= 4 ? 150 : 700;
}

export function createSolver({ strategiesDir, warn }: SolverOptions): Solver {
  const listings = listStrategies(strategiesDir, warn);
  // One core stays free for the event loop, where there are more than two.
  const threads = Math.max(2, Math.min(MAX_THREADS, availableParallelism() - 1));
  // A job cannot be interrupted, so only a worker of their own keeps quick jobs clear of slow ones.
  const quick = createLane(Math.floor(threads / 2));
  const slow = createLane(Math.ceil(threads / 2));

  function listingsFor(shape: Shape): Listing[] {
    return listings.filter((listing) => sameShape(listing.shape, shape));
  }

  function submit<Asked extends Question>(
    player: string,
    position: Position,
    question: Asked,
  ): Promise<Answers[Asked['task']] | Busy> {
    const job: Job = { ...question, position, budgetMs: budgetMs(question.task, position.shape) };
    return (isQuick(job) ? quick : slow).run(player, job) as Promise<Answers[Asked['task']] | Busy>;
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
    deduce: (player, position, shown) => submit(player, position, { task: 'deduce', shown }),
    riddle: (player, shape, grade, seed) =>
      submit(player, { shape, rows: [] }, { task: 'riddle', grade, seed }),
    solution: (player, position) => submit(player, position, { task: 'solution' }),
    bestGuess: (player, position) => submit(player, position, { task: 'bestGuess' }),
    review: (player, position) => submit(player, position, { task: 'review' }),
    queued: () => quick.size() + slow.size(),
    async close() {
      await Promise.all([quick.close(), slow.close()]);
    },
  };
}
