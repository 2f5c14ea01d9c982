import { type APIUser, ChannelType } from 'discord-api-types/v10';
import { BOT, type Channel, MEMBER_PERMISSIONS, type Role, type User } from './cast.js';
import type { Origin } from './exchange.js';
import { contextOf, ownersJson } from './installs.js';
import { FILE_LIMIT } from './rest/body.js';
import type { Message } from './shapes.js';

export function userJson({ id, name, bot }: User): APIUser {
  const username = name.toLowerCase().replace(/[^a-z0-9_.]/g, '') || 'user';
  return { id, username, global_name: name, discriminator: '0', avatar: null, bot };
}

function memberJson({ permissions = MEMBER_PERMISSIONS }: User): object {
  const joined_at = '2024-01-01T00:00:00.000Z';
  return { nick: null, roles: [], joined_at, flags: 0, permissions: String(permissions) };
}

/** What Discord sends along with the users that an option or a select names. */
export function resolvedJson(users: readonly User[], { guildId }: Channel): object | undefined {
  if (users.length === 0) return undefined;
  const byId = (json: (user: User) => object): object =>
    Object.fromEntries(users.map((user) => [user.id, json(user)]));
  return { users: byId(userJson), members: guildId ? byId(memberJson) : undefined };
}

/** What Discord sends along with a channel that an option names. */
export function channelJson(channel: Channel): object {
  const { id, name, parentId, appPermissions = MEMBER_PERMISSIONS } = channel;
  return {
    id,
    name: name ?? 'channel',
    type: parentId ? ChannelType.PublicThread : ChannelType.GuildText,
    permissions: String(MEMBER_PERMISSIONS),
    app_permissions: channel.hidesAppPermissions ? undefined : String(appPermissions),
  };
}

export function roleJson(role: Role): object {
  return { ...role, color: 0, hoist: false, managed: false, position: 1, permissions: '0' };
}

function placeJson(user: User, channel: Channel): object {
  const { id, name, guildId, parentId, guildLocale, people } = channel;
  if (!guildId) {
    const type = people === 'group' ? ChannelType.GroupDM : ChannelType.DM;
    return {
      context: contextOf(channel),
      channel: { id, type, name, recipients: people ? undefined : [userJson(user)] },
      user: userJson(user),
    };
  }
  const type = parentId ? ChannelType.PublicThread : ChannelType.GuildText;
  const locale = guildLocale ?? 'en-US';
  return {
    context: 0,
    channel: { id, type, name: name ?? 'channel', guild_id: guildId, parent_id: parentId ?? null },
    guild: { id: guildId, locale, features: [] },
    guild_id: guildId,
    guild_locale: locale,
    member: { ...memberJson(user), user: userJson(user), deaf: false, mute: false },
  };
}

/** The data of an INTERACTION_CREATE. */
export function interactionJson(
  { id, type, user, channel, installer }: Origin,
  token: string,
  data: object,
  message: Message | undefined,
): object {
  return {
    id,
    type,
    token,
    data,
    message,
    version: 1,
    application_id: BOT.id,
    channel_id: channel.id,
    locale: user.locale ?? 'en-US',
    app_permissions: String(channel.appPermissions ?? MEMBER_PERMISSIONS),
    attachment_size_limit: FILE_LIMIT,
    entitlements: [],
    authorizing_integration_owners: ownersJson(channel, installer),
    ...placeJson(user, channel),
  };
}
