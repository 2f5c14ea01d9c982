import { expect, onTestFinished, test, vi } from 'vitest';
import { createQueue, LONGEST_WAIT_MS } from '../../src/bot/queue.js';
import { refusal, rowsOf } from '../play/touch.js';
import { openTable } from '../support/table.js';

/** A queue whose time passes only by work and by timers. */
function openQueue() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let worked = 0;
  const start = Date.now();
  const now = () => Date.now() - start + worked;
  const enqueue = createQueue(now);
  const log = [];
  function send(playerId, ms, isSlow = false) {
    const cameAt = now();
    const run = (isLate) => {
      log.push({ playerId, at: now(), waited: now() - cameAt, isLate });
      if (!isLate) worked += ms;
    };
    enqueue({ playerId, isSlow: () => isSlow, run });
  }
  return { log, send };
}

test('quick taps are played at once', () => {
  const { log, send } = openQueue();
  for (let tap = 0; tap < 10; tap++) send('a', 1);
  expect(log).toHaveLength(10);
});

test("one player's heavy burst has half the time, and another waits for one of it", async () => {
  const { log, send } = openQueue();
  for (let sent = 0; sent < 4; sent++) send('a', 40);
  send('b', 0);
  await vi.runAllTimersAsync();
  expect(log.map(({ playerId, at }) => playerId + at)).toEqual([
    'a0',
    'b40',
    'a80',
    'a160',
    'a240',
  ]);
});

test("a move goes ahead of 400 players' slow ones, and none is played once it is late", async () => {
  const { log, send } = openQueue();
  for (let player = 0; player < 400; player++) send(`slow ${player}`, 8, true);
  send('other', 1);
  await vi.runAllTimersAsync();
  expect(log).toHaveLength(401);
  expect(log.findIndex(({ playerId }) => playerId === 'other')).toBe(2);
  expect(log.filter(({ isLate }) => isLate).length).toBeGreaterThan(100);
  expect(log.filter(({ isLate, waited }) => isLate !== waited > LONGEST_WAIT_MS)).toEqual([]);
});

test('a crowd that is late is refused a few at a time, so that a move can come between', async () => {
  const { log, send } = openQueue();
  send('hog', LONGEST_WAIT_MS / 2, true);
  for (let player = 0; player < 400; player++) send(`slow ${player}`, LONGEST_WAIT_MS + 1, true);
  while (!log.some(({ isLate }) => isLate)) await vi.advanceTimersToNextTimerAsync();
  send('other', 1);
  await vi.runAllTimersAsync();
  expect(log.filter(({ isLate }) => isLate)).toHaveLength(399);
  expect(log.findIndex(({ playerId }) => playerId === 'other')).toBeLessThan(10);
});

test('an interaction that is late is refused in private, and costs no turn', async () => {
  const table = openTable();
  await table.player().command('start');
  const late = table.player(1, { isLate: true });
  expect(await late.guess('1122')).toMatchObject(refusal(/busy/));
  expect((await late.suggest('guess', 'r')).choices).toEqual([]);
  expect(rowsOf(await table.player().command('board'))).toEqual([]);
});
