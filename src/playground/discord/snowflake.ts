import { randomInt } from 'node:crypto';

const DISCORD_EPOCH = 1_420_070_400_000;
const SERIALS = 2 ** 22;

// A random start keeps ids apart across restarts, even under a frozen clock. It is in the lower
// half, so that two million ids rise before the first wrap.
let serial = randomInt(SERIALS / 2);

/** A fresh id that carries its time of creation, as Discord's do. */
export function snowflakeAt(time: number): string {
  serial = (serial + 1) % SERIALS;
  return String((BigInt(Math.max(1, Math.floor(time) - DISCORD_EPOCH)) << 22n) | BigInt(serial));
}

export function shardOf(guildId: string | undefined, shards: number): number {
  return guildId ? Number((BigInt(guildId) >> 22n) % BigInt(shards)) : 0;
}
