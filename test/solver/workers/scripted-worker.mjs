import { threadId } from 'node:worker_threads';

export default function work(job) {
  if (job === 'exit') process.exit(1);
  if (job === 'throw') throw new Error('A fault in the job');
  while (job === 'hang');
  return threadId;
}
