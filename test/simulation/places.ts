import { type Channel, MODERATOR, type User } from '../../src/playground/discord/stand-in.js';

export interface Places {
  readonly users: readonly User[];
  readonly serverIds: readonly string[];
  readonly channels: readonly Channel[];
}

/** Each server has two channels and a thread. Every player is in every server, and has a DM. */
export function makePlaces(players: number, servers: number): Places {
  const id = (kind: number, index: number): string => `${kind}${String(index).padStart(17, '0')}`;
  const members = Array.from({ length: players - 1 }, (_, index) => ({
    id: id(1, 101 + index),
    name: `Player ${index + 1}`,
  }));
  const serverIds = Array.from({ length: servers }, (_, index) => id(2, index + 1));
  const channels = serverIds.flatMap((guildId, index) => [
    { id: id(3, index * 3 + 1), name: 'general', guildId },
    { id: id(3, index * 3 + 2), name: 'games', guildId },
    { id: id(3, index * 3 + 3), name: 'side-game', guildId, parentId: id(3, index * 3 + 1) },
  ]);
  return { users: [...members, MODERATOR], serverIds, channels };
}

export function kindOf({ guildId, parentId }: Channel): string {
  if (!guildId) return 'DM';
  return parentId ? 'thread' : 'channel';
}
