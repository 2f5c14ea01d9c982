import { type Channel, MODERATOR, type User } from '../../src/playground/discord/stand-in.js';

export interface Places {
  readonly users: readonly User[];
  /** Of the servers that the bot is in. */
  readonly serverIds: readonly string[];
  readonly channels: readonly Channel[];
}

/**
 * Each server has two channels and a thread. For every two servers there is a group DM, and for every
 * three a one-channel server that lacks the bot. Every player is in them all, and has a DM with the bot.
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
  const botless = Array.from({ length: Math.ceil(servers / 3) }, (_, index) => ({
    id: id(7, index + 1),
    name: 'general',
    guildId: id(8, index + 1),
    lacksBot: true,
  }));
  const users = [...members, MODERATOR];
  return { users, serverIds, channels: [...channels, ...groups, ...botless] };
}

/** What a channel's games are stored under. */
export function serverOf({ id, guildId, people }: Channel): string {
  return people ? `group-${id}` : (guildId ?? 'dm');
}

/** Whether the bot is a member, and so needs no interaction to post or edit. */
export function hasBot({ people, lacksBot }: Channel): boolean {
  return !people && !lacksBot;
}

export function kindOf({ guildId, parentId, people, lacksBot }: Channel): string {
  if (lacksBot) return 'server that lacks the bot';
  if (people) return 'group';
  if (!guildId) return 'DM';
  return parentId ? 'thread' : 'channel';
}
