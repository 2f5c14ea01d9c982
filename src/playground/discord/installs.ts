import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { type Channel, MEMBER_PERMISSIONS, type User } from './cast.js';
import type { Command } from './shapes.js';

const GUILD_INSTALL = 0;
export const USER_INSTALL = 1;
/** The most follow-ups to one interaction, where only a user has installed the application. */
export const MOST_FOLLOW_UPS = 5;

/** Whether the application is in this channel only because a user has installed it. */
export function byUserInstall({ people, lacksBot }: Channel): boolean {
  return Boolean(people || lacksBot);
}

/** Discord's interaction context: 0 a server, 1 the bot's DM, 2 any other DM. */
export function contextOf({ guildId, people }: Channel): number {
  return guildId ? 0 : people ? 2 : 1;
}

/** Whether a global command is listed for this user here. */
export function isOffered(command: Command, user: User, channel: Channel): boolean {
  const { contexts, integration_types: installs } = command;
  if (!(contexts?.includes(contextOf(channel)) ?? true)) return false;
  if (!byUserInstall(channel)) return installs?.includes(GUILD_INSTALL) ?? true;
  return user.installed !== false && Boolean(installs?.includes(USER_INSTALL));
}

/** `authorizing_integration_owners`. For a button, `installer` is whoever's command led to it. */
export function ownersJson(channel: Channel, installer: string): Record<string, string> {
  return byUserInstall(channel)
    ? { [USER_INSTALL]: installer }
    : { [GUILD_INSTALL]: channel.guildId ?? '0' };
}

export function forcesPrivacy(
  { permissions = MEMBER_PERMISSIONS }: User,
  channel: Channel,
): boolean {
  if (channel.hidesReplies) return true;
  if (!channel.lacksBot || permissions & Can.Administrator) return false;
  const send = channel.parentId ? Can.SendMessagesInThreads : Can.SendMessages;
  return !(permissions & send && permissions & Can.UseExternalApps);
}
