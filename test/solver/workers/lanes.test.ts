import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { LEVELS } from '../../../src/engine/rules.js';
import { createSolver } from '../../../src/solver/solver.js';

// Workers that never finish an expert riddle, and answer every other job with its task.
vi.mock('../../../src/worker-pool.js', () => ({
  createWorkerPool: () => ({
    run: async ({ task }) => (task === 'riddle' ? new Promise(() => {}) : task),
  }),
}));

test.each([
  ['nextGuess', 'normal'],
  ['nextGuess', 'expert'],
  ['certainties', 'expert'],
  ['bestGuess', 'easy'],
  ['bestGuess', 'normal'],
  ['deduce', 'normal'],
  ['review', 'normal'],
])('%s on %s is answered while riddles fill their workers and queue', async (task, level) => {
  const solver = createSolver({ strategiesDir: 'none', warn: expect.unreachable });
  const riddle = (player) => solver.riddle(`${player}`, LEVELS.expert, 'fiendish', 1);
  for (let player = 0; player < 128; player++) riddle(player);
  expect(await riddle('late')).toEqual({ kind: 'busy' });
  const answer = solver[task]('other', { shape: LEVELS[level], rows: [] });
  expect(await Promise.race([answer, setImmediate('still waiting')])).toBe(task);
});
