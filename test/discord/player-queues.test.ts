import { expect, onTestFinished, test, vi } from 'vitest';
import { createPlayerQueues } from '../../src/discord/player-queues.js';
import { refusal, rowsOf } from '../play/touch.js';
import { openTable } from '../support/table.js';
import { connect, post } from './rig.js';

/** Queues whose time passes only by work and by timers. */
function openQueues() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let worked = 0;
  const start = Date.now();
  const now = () => Date.now() - start + worked;
  const inTurn = createPlayerQueues(now);
  const log = [];
  const send = (player, count, ms) =>
    Array.from({ length: count }, (_, number) =>
      inTurn(player, async (isTooMany) => {
        log.push({ player, number, at: now(), isTooMany });
        if (!isTooMany) worked += ms;
      }),
    );
  return { log, send };
}

test('quick taps are played at once', () => {
  const { log, send } = openQueues();
  send('a', 10, 2);
  expect(log).toHaveLength(10);
});

test("one player's heavy burst keeps its order, and another waits for one of it", async () => {
  const { log, send } = openQueues();
  send('a', 8, 40);
  send('b', 1, 0);
  await vi.runAllTimersAsync();
  expect(log.map(({ player, number }) => player + number).join(' ')).toBe(
    'a0 b0 a1 a2 a3 a4 a5 a6 a7',
  );
  expect(log.filter(({ player }) => player === 'a').map(({ at }) => at)).toEqual([
    0, 80, 160, 240, 320, 400, 480, 560,
  ]);
});

test('past a second of waiting, or a hundred waiting, the rest are too many', async () => {
  const { log, send } = openQueues();
  send('a', 110, 40);
  expect(log.map(({ isTooMany }) => isTooMany)).toEqual([false, ...Array(9).fill(true)]);
  await vi.runAllTimersAsync();
  // They came at 40 ms, and one is served every 80.
  expect(log.filter(({ isTooMany }) => !isTooMany).at(-1)).toMatchObject({ number: 13, at: 1040 });
  expect(log).toHaveLength(110);
  await vi.advanceTimersByTimeAsync(100);
  send('a', 1, 40);
  expect(log.at(-1)).toMatchObject({ number: 0, isTooMany: false });
});

test('a few taps are played however slow the machine is', async () => {
  const { log, send } = openQueues();
  send('a', 6, 900);
  await vi.runAllTimersAsync();
  expect(log.map(({ isTooMany }) => isTooMany)).toEqual(Array(6).fill(false));
});

test('through the client, a bystander is answered before the most of a heavy burst', async () => {
  const { discord, player, seen, reply, settled } = await connect({ deadlineMs: 60_000 });
  const timer = performance.now.bind(performance);
  let worked = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => timer() + worked);
  onTestFinished(() => clock.mockRestore());
  reply(() => {
    worked += 90;
    return post({ content: 'Fine' });
  });
  discord.gateway.hold();
  for (let sent = 0; sent < 20; sent++) player.command('play');
  discord.member({ id: '7', name: 'Bystander' }).command('play');
  discord.gateway.release();
  await settled(21);
  expect(seen.findIndex(({ user }) => user.id === '7')).toBeLessThan(10);
  expect(seen.at(-1).isTooMany).toBe(true);
});

test('one too many is refused in private, and costs no turn', async () => {
  const table = openTable();
  await table.player().command('start');
  const hasty = table.player(1, { isTooMany: true });
  expect(await hasty.guess('1122')).toMatchObject(refusal(/too much at once/));
  expect((await hasty.suggest('guess', 'r')).choices).toEqual([]);
  expect(rowsOf(await table.player().command('board'))).toEqual([]);
});
