import { expect, onTestFinished, test, vi } from 'vitest';
import { GENERAL, PLAYER_1 } from '../../src/playground/discord/stand-in.js';
import { connect, setUp } from './rig.js';

const PATIENT = { timeout: 30_000 };

/** Discord puts a server on shard (id >> 22) mod shards. */
const onShard = (shard) => ({ ...GENERAL, guildId: String(((4n << 36n) + BigInt(shard)) << 22n) });

test('asked for four shards, the one client answers on each', async () => {
  const rig = await setUp({ shards: 4 });
  expect(await rig.connect()).toBe(4);
  expect(rig.discord.gateway.connections.toSorted()).toEqual([0, 1, 2, 3]);
  for (const shard of [0, 1, 2, 3]) {
    await rig.discord.member(PLAYER_1, onShard(shard)).command('play').message();
  }
  expect(rig.seen).toHaveLength(4);
});

test('the first shard plays while the second waits for its turn to identify', async () => {
  const { discord, gateway, player, connect } = await setUp({ shards: 2, maxConcurrency: 1 });
  const connecting = connect();
  await discord.until(() => discord.gateway.identifies === 1);
  await discord.member(PLAYER_1, onShard(discord.gateway.connections[0])).command('play').message();
  expect([discord.gateway.identifies, gateway.isConnected()]).toEqual([1, false]);
  await connecting;
  expect((await player.command('play').message()).content).toBe('Fine');
});

test('one dropped shard counts as disconnected, and resumes with what it missed', async () => {
  const { discord, gateway, lines } = await connect({ shards: 4, deadlineMs: 60_000 });
  expect(gateway.isConnected()).toBe(true);
  discord.gateway.drop(2);
  const missed = discord.member(PLAYER_1, onShard(2)).command('play');
  await expect.poll(gateway.isConnected, { ...PATIENT, interval: 5 }).toBe(false);
  await missed.message();
  await expect.poll(gateway.isConnected, PATIENT).toBe(true);
  expect([discord.gateway.identifies, discord.gateway.resumes]).toEqual([4, 1]);
  expect(lines).toEqual(['Shard 2 is reconnecting.', 'Shard 2 is connected again.']);
});

test.each([
  [4004, 'Reset Token'],
  [4011, 'Start the bot again'],
  [4014, 'DisallowedIntents'],
])('close %i is fatal, and says why', async (code, words) => {
  const { discord, gateway } = await connect();
  discord.gateway.close(code);
  expect((await gateway.lost).message).toMatch(new RegExp(`code ${code}.*${words}`));
  expect(gateway.isConnected()).toBe(false);
});

test('with 100 identifies left, every shard starts at once', async () => {
  const { discord, lines } = await connect({ shards: 4, identifiesLeft: 100 });
  expect([discord.gateway.identifies, lines]).toEqual([4, []]);
});

test('with 99 left, the bot waits until they are renewed', async () => {
  const { discord, lines, connect } = await setUp({ identifiesLeft: 99, identifiesResetMs: 1 });
  const connecting = connect();
  await expect.poll(() => lines.length, PATIENT).toBe(2);
  expect(lines[0]).toContain('Only 99');
  expect(discord.gateway.identifies).toBe(0);
  discord.gateway.identifiesLeft = 1000;
  await connecting;
  expect(discord.gateway.identifies).toBe(1);
});

test('a lost session does not spend the reserve either', async () => {
  const { discord, gateway, lines } = await connect({ identifiesLeft: 100, identifiesResetMs: 1 });
  // The library keeps five seconds between a shard's identifies, which are taken to have passed.
  const { now } = Date;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + 10_000);
  onTestFinished(() => clock.mockRestore());
  discord.gateway.close(4007);
  await expect.poll(() => lines.join(), PATIENT).toContain('Only 99');
  expect(discord.gateway.identifies).toBe(1);
  discord.gateway.identifiesLeft = 1000;
  await expect.poll(gateway.isConnected, PATIENT).toBe(true);
  expect(discord.gateway.identifies).toBe(2);
});
