import { type Channel, MODERATOR, type User } from '../../src/playground/discord/stand-in.js';

export interface Places {
  readonly users: readonly User[];
  readonly serverIds: readonly string[];
  readonly channels: readonly Channel[];
}

/**
 * Each server has two channels and a thread, and there is a group DM for every two servers. Every
 * player is in them all, and has a DM with the bot.
 */
export function makePlaces(players: number, servers: number): Places {
  const id = (kind: number, index: number): string => `${kind}${String(index).padStart(17, '0')}`;
  const members = Array.from({ length: players - 1 }, (_, index) => ({
    id: id(1, 101 + index),
    name: `Player${index + 1}`,
  }));
  const serverIds = Array.from({ length: servers }, (_, index) => id(2, index + 1));
  const channels = serverIds.flatMap((guildId, index) => [
    { id: id(3, index * 3 + 1), name: 'general', guildId },
    { id: id(3, index * 3 + 2), name: 'games', guildId },
    { id: id(3, index * 3 + 3), name: 'side-game', guildId, parentId: id(3, index * 3 + 1) },
  ]);
  const groups = Array.from(
    { length: Math.ceil(servers / 2) },
    (_, index): Channel => ({
      id: id(6, index + 1),
      name: 'Friends',
      people: 'group',
    }),
  );
  return { users: [...members, MODERATOR], serverIds, channels: [...channels, ...groups] };
}

/** What a channel's games are stored under. */
export function serverOf({ id, guildId, people }: Channel): string {
  return people ? `group-${id}` : (guildId ?? 'dm');
}

export function kindOf({ guildId, parentId, people }: Channel): string {
  if (people) return 'group';
  if (!guildId) return 'DM';
  return parentId ? 'thread' : 'channel';
}
