import { setImmediate, setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createPool } from '../../src/solver/workers/pool.js';
import { FairQueue } from '../../src/solver/workers/queue.js';

describe('the queue', () => {
  const limits = { running: 1, total: 8, perPlayer: 4 };

  test('serves players in turn, however many jobs one has sent', async () => {
    const queue = new FairQueue(limits);
    const served = [];
    await Promise.all(
      [...'aaaabbc'].map((player) => queue.run(player, async () => served.push(player))),
    );
    expect(served.join('')).toBe('abcabaa');
    expect(queue.size).toBe(0);
  });

  test('is busy for a player past their share, then for everyone, and recovers', async () => {
    const queue = new FairQueue(limits);
    const send = (player) => queue.run(player, () => setImmediate('done'));
    const answers = [...'aaaaabbbbc'].map(send);
    expect(await Promise.all([answers[4], answers[9]])).toEqual([
      { kind: 'busy' },
      { kind: 'busy' },
    ]);
    expect(queue.size).toBe(8);
    expect((await Promise.all(answers)).filter((answer) => answer === 'done')).toHaveLength(8);
    expect(await send('c')).toBe('done');
  });

  test('runs as many jobs at once as it may, and outlives those that fail', async () => {
    const queue = new FairQueue({ ...limits, running: 2 });
    let [running, most] = [0, 0];
    const job = async () => {
      most = Math.max(most, ++running);
      await setImmediate();
      running--;
      throw new Error('A fault');
    };
    const results = await Promise.allSettled([...'aaabc'].map((player) => queue.run(player, job)));
    expect(results.map(({ status }) => status)).toEqual(Array(5).fill('rejected'));
    expect([most, queue.size]).toEqual([2, 0]);
  });
});

describe('the pool', () => {
  function open(settings) {
    const workerFile = fileURLToPath(new URL('scripted-worker.mjs', import.meta.url));
    const pool = createPool({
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
      jobs.map((job) => queue.run('a', () => pool.run(job))),
    );
    expect(results.map(({ status }) => status === 'fulfilled')).toEqual(
      jobs.map((job) => job === 'work'),
    );
  });

  test('ends a worker that hangs', async () => {
    const pool = open({ hungMs: 3000 });
    await expect(pool.run('hang')).rejects.toThrow(/no answer in 3000 ms/);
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
});
