import { setImmediate as settle } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { createCheckedClock } from '../../src/discord/checked-clock.js';

const DAY = 86_400_000;
const START = Date.UTC(2030, 0, 1);

function setUp(aheadMs = 0) {
  const world = { time: START, aheadMs, timer: 0 };
  const date = () => new Date(world.time).toUTCString();
  const [warn, fetchDate] = [vi.fn(), vi.fn(async () => date())];
  const clock = createCheckedClock(
    warn,
    () => world.time + world.aheadMs,
    () => world.timer,
  );
  clock.askWith(fetchDate);
  clock.learnFromHeader(date());
  const pass = (ms) => Object.assign(world, { time: world.time + ms, timer: world.timer + ms });
  return { world, clock, warn, fetchDate, pass };
}

test('a machine that is right is followed to the millisecond, and Discord is not asked', () => {
  const { clock, warn, fetchDate, pass } = setUp(700);
  pass(DAY + 1);
  expect(clock.now()).toBe(START + DAY + 701);
  expect([warn.mock.calls, fetchDate.mock.calls]).toEqual([[], []]);
});

test.each([365 * DAY, -START])('a machine %i ms out at the start is corrected', (ahead) => {
  const { clock, warn, pass } = setUp(ahead);
  pass(1234);
  expect(clock.now()).toBe(START + 1234);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('automatic time')]]);
});

test.each([3 * DAY, -3 * DAY])('a jump of %i ms and back never shows', async (jump) => {
  const { world, clock, pass } = setUp();
  for (const aheadMs of [jump, jump, 0, 0]) {
    world.aheadMs = aheadMs;
    pass(11_000);
    clock.learnOfTime(world.time);
    expect(clock.now()).toBe(world.time);
    await settle();
  }
});

test('while Discord cannot be asked, a jump is not believed, and it is not asked in a loop', async () => {
  const { world, clock, fetchDate, pass } = setUp();
  fetchDate.mockRejectedValue(new Error('outage'));
  world.aheadMs = 3 * DAY;
  for (const step of [250, 250, 250]) {
    pass(step);
    expect(clock.now()).toBe(world.time);
    await settle();
  }
  expect(fetchDate).toHaveBeenCalledTimes(1);
});

test("a night's sleep counts once Discord's answer, or an interaction, confirms it", async () => {
  const { world, clock } = setUp();
  world.time += DAY;
  expect(clock.now()).toBe(START);
  await settle();
  expect(clock.now()).toBe(START + DAY);
  world.time += DAY;
  clock.learnOfTime(world.time);
  expect(clock.now()).toBe(START + 2 * DAY);
});
