import { packagePath } from '../../package.js';
import { createWorkerPool } from '../../worker-pool.js';
import type { Busy } from '../types.js';
import type { Answers, Job } from './jobs.js';
import { FairQueue } from './queue.js';

/** A player waits on one job at a time, or on two or three if they tap again meanwhile. */
const QUEUE_LIMITS = { total: 128, perPlayer: 4 } as const;

/** A queue of jobs, with workers that take jobs from no other queue. */
interface Lane {
  run(player: string, job: Job): Promise<Answers[keyof Answers] | Busy>;
  /** Jobs waiting or running. */
  size(): number;
  close(): Promise<void>;
}

/** Groups jobs that take about equally long, so that the queue can give each group its turn. */
function kindOf(job: Job): string {
  const { pegs, colours, repeats } = job.position.shape;
  return [job.task, pegs, colours, repeats, job.task === 'riddle' ? job.grade : ''].join();
}

export function createLane(threads: number): Lane {
  const queue = new FairQueue({ ...QUEUE_LIMITS, running: threads });
  const pool = createWorkerPool({
    name: 'solver',
    workerFile: packagePath('dist', 'src', 'solver', 'workers', 'worker.js'),
    threads,
    idleMs: 60_000,
    hungMs: 40_000,
  });
  return {
    run: (player, job) =>
      queue.run(player, kindOf(job), () => pool.run(job) as Promise<Answers[keyof Answers]>),
    size: () => queue.size,
    close: () => pool.close(),
  };
}
