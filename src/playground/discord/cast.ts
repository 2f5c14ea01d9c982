import { PermissionFlagsBits as Can } from 'discord-api-types/v10';

export interface User {
  readonly id: string;
  /** The display name. */
  readonly name: string;
  /** Their permissions in any server channel: `MEMBER_PERMISSIONS` unless given. */
  readonly permissions?: bigint;
  /** Their Discord language: `en-US` unless given. */
  readonly locale?: string;
  readonly bot?: boolean;
  /** False for someone who has not added the bot to their account, and so only has its buttons. */
  readonly installed?: boolean;
}

/** A server channel has a `guildId`, a thread also a `parentId`, and a DM neither. */
export interface Channel {
  readonly id: string;
  readonly name?: string;
  readonly guildId?: string;
  readonly parentId?: string;
  /** `en-US` unless given. */
  readonly guildLocale?: string;
  /** What the bot may do here: `MEMBER_PERMISSIONS` unless given. */
  readonly appPermissions?: bigint;
  /** True leaves `appPermissions` out where an option names this channel, as Discord may. */
  readonly hidesAppPermissions?: boolean;
  /** Makes this a DM between two people, or a group DM, instead of a DM with the bot. */
  readonly people?: 'two' | 'group';
  /** True in a server that has installed neither the bot nor its commands. */
  readonly lacksBot?: boolean;
  /** True makes every reply private, for a reason that no permission shows. */
  readonly hidesReplies?: boolean;
}

export const MEMBER_PERMISSIONS: bigint =
  Can.ViewChannel |
  Can.SendMessages |
  Can.SendMessagesInThreads |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.UseExternalEmojis |
  Can.UseExternalApps |
  Can.UseApplicationCommands;

export const BOT: User = { id: '900000000000000001', name: 'Mastermind', bot: true };
export const PLAYER_1: User = { id: '100000000000000001', name: 'Player 1' };
export const PLAYER_2: User = { id: '100000000000000002', name: 'Player 2' };
export const PLAYER_3: User = { id: '100000000000000003', name: 'Player 3' };
export const PLAYER_4: User = { id: '100000000000000004', name: 'Player 4' };
export const PLAYER_5: User = { id: '100000000000000005', name: 'Player 5' };
export const PLAYER_6: User = { id: '100000000000000006', name: 'Player 6', installed: false };
export const MODERATOR: User = {
  id: '100000000000000009',
  name: 'Moderator',
  permissions: MEMBER_PERMISSIONS | Can.ManageMessages | Can.ManageGuild | Can.ManageRoles,
};

export const GUILD_ID = '200000000000000001';
export const GENERAL: Channel = { id: '300000000000000001', name: 'general', guildId: GUILD_ID };
export const GAMES: Channel = { id: '300000000000000002', name: 'games', guildId: GUILD_ID };
export const THREAD: Channel = {
  id: '300000000000000003',
  name: 'side-game',
  guildId: GUILD_ID,
  parentId: GENERAL.id,
};

export interface Role {
  readonly id: string;
  readonly name: string;
  /** Whether it can be pinged without Mention Everyone. */
  readonly mentionable: boolean;
}

export const PUZZLERS: Role = { id: '500000000000000001', name: 'Puzzlers', mentionable: true };
export const STAFF: Role = { id: '500000000000000002', name: 'Staff', mentionable: false };
export const EVERYONE: Role = { id: GUILD_ID, name: 'everyone', mentionable: false };
export const ROLES: readonly Role[] = [PUZZLERS, STAFF, EVERYONE];

export const GROUP: Channel = { id: '600000000000000001', name: 'Friends', people: 'group' };

/** The channel between this user and the bot. */
export function dmOf(user: User): Channel {
  return { id: String(BigInt(user.id) + 300000000000000000n) };
}
