import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { FairQueue } from '../../../src/solver/workers/queue.js';

describe('the queue', () => {
  const limits = { running: 1, total: 8, perPlayer: 4 };

  test('serves players in turn, however many jobs one has sent', async () => {
    const queue = new FairQueue(limits);
    const served = [];
    await Promise.all(
      [...'aaaabbc'].map((player) => queue.run(player, 'hint', async () => served.push(player))),
    );
    expect(served.join('')).toBe('abcabaa');
    expect(queue.size).toBe(0);
  });

  test.each([
    ['a crowd does not hold up another kind of job', 'RRRRRRh', 'RhRRRRR'],
    ['a crowd does not starve another kind of job', 'hhhhRRhh', 'hRhRhhhh'],
    ['three kinds go round', 'RRRvvvh', 'RvhRvRv'],
  ])('%s', async (_, asked, expected) => {
    const queue = new FairQueue(limits);
    const served = [];
    await Promise.all(
      [...asked].map((kind, player) => queue.run(`${player}`, kind, async () => served.push(kind))),
    );
    expect(served.join('')).toBe(expected);
  });

  test('is busy for a player past their share, then for everyone, and recovers', async () => {
    const queue = new FairQueue(limits);
    const send = (player) => queue.run(player, 'hint', () => setImmediate('done'));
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
    const results = await Promise.allSettled(
      [...'aaabc'].map((player) => queue.run(player, 'hint', job)),
    );
    expect(results.map(({ status }) => status)).toEqual(Array(5).fill('rejected'));
    expect([most, queue.size]).toEqual([2, 0]);
  });
});
