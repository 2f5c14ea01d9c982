import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FairQueue } from '../../../src/solver/workers/queue.js';
import { createWorkerPool } from '../../../src/worker-pool.js';

function open(settings) {
  const workerFile = fileURLToPath(new URL('scripted-worker.mjs', import.meta.url));
  const pool = createWorkerPool({
    name: 'solver',
    workerFile,
    threads: 1,
    idleMs: 60_000,
    hungMs: 60_000,
    ...settings,
  });
  onTestFinished(() => pool.close());
  return pool;
}

test('loses one job to a crash, and none of those behind it', async () => {
  const pool = open();
  const queue = new FairQueue({ running: 1, total: 9, perPlayer: 9 });
  const jobs = ['work', 'exit', 'work', 'throw', 'exit', 'exit', 'work'];
  const results = await Promise.allSettled(
    jobs.map((job) => queue.run('a', 'hint', () => pool.run(job))),
  );
  expect(results.map(({ status }) => status === 'fulfilled')).toEqual(
    jobs.map((job) => job === 'work'),
  );
});

test('ends a worker that hangs', async () => {
  const pool = open({ hungMs: 3000 });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  await pool.run('work');
  const hanging = expect(pool.run('hang')).rejects.toThrow(/no answer in 3000 ms/);
  await setTimeout(50);
  vi.advanceTimersByTime(3000);
  await hanging;
  expect(await pool.run('work')).toBeTypeOf('number');
});

test('lets an idle worker go, and starts another', async () => {
  const pool = open({ idleMs: 20 });
  const first = await pool.run('work');
  await setTimeout(200);
  expect(await pool.run('work')).not.toBe(first);
});

test('fails each job whose worker cannot start', async () => {
  const pool = open({ workerFile: fileURLToPath(new URL('missing.mjs', import.meta.url)) });
  await expect(pool.run('work')).rejects.toThrow(/missing\.mjs/);
  await expect(pool.run('work')).rejects.toThrow(/missing\.mjs/);
});

test('fails the running job, and later ones, once closed', async () => {
  const pool = open();
  await pool.run('work');
  const hanging = expect(pool.run('hang')).rejects.toThrow();
  await setTimeout(20);
  await pool.close();
  await hanging;
  await expect(pool.run('work')).rejects.toThrow(/closed/);
});
