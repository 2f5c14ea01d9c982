import { candidates } from '../../engine/candidates.js';
import { type Codes, type PackedCode, pack, unpack } from '../../engine/packed.js';
import { isCode } from '../../engine/rules.js';
import { findCertainties } from '../coach/certainties.js';
import { coachFor } from '../coach/coach.js';
import { findConflict } from '../coach/conflict.js';
import { findDeduction } from '../coach/deductions/deduce.js';
import { findBestGuess } from '../coach/hint.js';
import { reviewGame } from '../coach/review.js';
import { makeRiddle } from '../coach/riddles/make.js';
import { findSolution } from '../coach/riddles/solution.js';
import { findShapeFault } from '../strategies/shape-fault.js';
import { type Listing, SHIPPED } from '../strategies/shipped.js';
import { follow, type Tree } from '../strategies/tree.js';
import { treeOf } from '../strategies/tree-cache.js';
import type { Position, Suggestion } from '../types.js';
import type { Answers, Job } from './jobs.js';

function checkPosition({ shape, rows }: Position): void {
  const fault = findShapeFault(shape);
  if (fault) throw new RangeError(`No such board: ${fault}.`);
  const stray = rows.findIndex(({ guess }) => !isCode(shape, guess));
  if (stray >= 0) throw new RangeError(`Row ${stray + 1} is no guess on this board.`);
}

function suggest(codes: Codes, guess: PackedCode): Suggestion {
  const probe = !codes.includes(guess);
  return { kind: 'suggestion', guess: unpack(guess), remaining: codes.length, probe };
}

type Answer = Answers[keyof Answers];

function isShipped({ path }: Listing): boolean {
  return SHIPPED.some((shipped) => shipped.path === path);
}

export default function work(job: Job): Answer | Promise<Answer> {
  const strategies = job.task === 'nextGuess' ? job.strategies : [];
  if (strategies.every(isShipped)) return answer(job, treeOf);
  // The reader of operators' files is large, so only a worker that needs it loads it.
  return import('./own-trees.js').then(({ ownTreeOf }) =>
    answer(job, (listing) => (isShipped(listing) ? treeOf(listing) : ownTreeOf(listing))),
  );
}

function answer(job: Job, read: (listing: Listing) => Tree | undefined): Answer {
  const { task, position, budgetMs } = job;
  const deadline = performance.now() + budgetMs;
  const { shape, rows } = position;
  checkPosition(position);
  if (task === 'riddle') return makeRiddle(shape, job.grade, job.seed);
  const codes = candidates(shape, rows);
  if (codes.length === 0) {
    if (task === 'nextGuess') return findConflict(position);
    throw new RangeError('No code fits these rows.');
  }
  if (task === 'certainties') return findCertainties(shape, codes);
  if (task === 'review') return reviewGame(coachFor(shape), position, deadline);
  if (task === 'deduce') return findDeduction(position, job.shown);
  if (task === 'solution') return findSolution(position);
  for (const listing of task === 'nextGuess' ? job.strategies : []) {
    const guess = follow(read(listing), rows);
    if (guess) return suggest(codes, pack(guess));
  }
  return suggest(codes, findBestGuess(coachFor(shape), position, codes, deadline));
}
