import { expect, onTestFinished, test, vi } from 'vitest';
import { createDiscordClock } from '../../src/discord/clock.js';
import { snowflakeAt } from '../../src/playground/discord/snowflake.js';
import { connect } from './rig.js';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** Time passes only when told, for Discord and the bot alike. Discord's clock is `aheadMs` ahead. */
async function connectWithClock(aheadMs) {
  const monotonic = performance.now();
  const wall = Date.now();
  let passed = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => monotonic + passed);
  onTestFinished(() => clock.mockRestore());
  const rig = await connect({ now: () => wall + aheadMs + passed });
  return { ...rig, pass: (ms) => (passed += ms) };
}

test.each([
  [0, true],
  [0, false],
  [HOUR, true],
  [-HOUR, true],
])('a resume plays only what is in time (%i ms apart, after a move: %s)', async (ahead, moved) => {
  const { discord, player, seen, failures, pass } = await connectWithClock(ahead);
  if (moved) await player.command('play').message();
  seen.length = 0;
  discord.gateway.drop();
  player.command('play', { code: 'late' });
  pass(38_000);
  const recent = player.command('play', { code: 'in time' });
  pass(2_000);
  await recent.message();
  expect(seen.map(({ input }) => input.options.code)).toEqual(['in time']);
  expect(failures).toEqual([expect.stringMatching(/^interaction: dropped.* \d+ s old/)]);
});

test.each([HOUR, -HOUR])('with clocks %i ms apart, a first move is played', async (ahead) => {
  const { discord, player } = await connectWithClock(ahead);
  discord.gateway.drop();
  expect((await player.command('play').message()).content).toBe('Fine');
});

test('a timer that gains 4 s a day ages nothing, even after a silent month', () => {
  const start = Date.UTC(2030, 0, 1);
  let timer = 0;
  const clock = createDiscordClock(() => timer);
  clock.learnFromId(snowflakeAt(start));
  timer += 30 * (DAY + 4_000);
  expect(clock.leastAgeOf(snowflakeAt(start + 30 * DAY))).toBeLessThanOrEqual(0);
});

test('what has waited unread while the process was held up is not played', async () => {
  const { player, seen, failures, pass } = await connectWithClock(0);
  await player.command('play').message();
  player.command('play', { code: 'late' });
  pass(3_500);
  await player.command('play', { code: 'in time' }).message();
  expect(seen.map(({ input }) => input.options.code)).toEqual([undefined, 'in time']);
  expect(failures).toEqual([expect.stringMatching(/^interaction: dropped/)]);
});
