import type { Random } from '../../src/engine/rules.js';
import type { Channel, User } from '../../src/playground/discord/stand-in.js';

// Ids have nineteen digits, as Discord's do today, since their length counts towards the storage.
const idOf = (kind: number, number: number): string => `1${kind}${`${number}`.padStart(17, '0')}`;

export const serverId = (server: number): string => idOf(1, server);

export function channelIn(server: number, channel: number): Channel {
  return { id: idOf(2, server * 1e6 + channel), guildId: serverId(server) };
}

export function memberOf(server: number, member: number): User {
  return { id: idOf(3, server * 1e6 + member), name: `Player ${member + 1}` };
}

/** The Lehmer generator. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

/** Below `bound`, and mostly low: the lowest hundredth comes up a fifth of the time. */
export function skewed(random: Random, bound: number): number {
  return Math.floor(bound * (random(1e6) / 1e6) ** 3);
}

/** Two games in three are played alone, and the others by two or three. */
export function teamSize(random: Random): number {
  return Math.max(1, random(6) - 2);
}
