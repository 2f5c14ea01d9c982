import { ChannelType, OverwriteType } from 'discord-api-types/v10';
import { z } from 'zod';
import { MEMBER_PERMISSIONS, ROLES } from '../cast.js';
import type { MadeRole } from '../roles.js';
import type { World } from '../world.js';
import { type Answer, Rejection, rejectAny } from './errors.js';
import type { Call, Route } from './route.js';

const MOST_ROLES = 250;
const NEW_ROLE = z.object({
  name: z.string().max(100).default('new role'),
  // Unless it is told otherwise, Discord copies those of @everyone.
  permissions: z.coerce.bigint().default(MEMBER_PERMISSIONS),
});

function roleJson({
  id,
  name,
  permissions,
}: Pick<MadeRole, 'id' | 'name' | 'permissions'>): object {
  return { id, name, permissions: String(permissions), managed: false };
}

export function roleRoutes(world: World): Route[] {
  const { roles, guildIds } = world;

  function guildOf({ params: { guild = '' } }: Call): string {
    if (!guildIds.has(guild)) throw new Rejection(50001);
    return guild;
  }

  function list(call: Call): Answer {
    const cast = ROLES.map((role) => ({ ...role, permissions: MEMBER_PERMISSIONS }));
    return { status: 200, body: [...cast, ...roles.in(guildOf(call))].map(roleJson) };
  }

  function listChannels(call: Call): Answer {
    const guildId = guildOf(call);
    const permission_overwrites = roles.in(guildId).map(({ id, channelPermissions }) => ({
      id,
      type: OverwriteType.Role,
      allow: String(channelPermissions),
      deny: '0',
    }));
    const body = [...world.channels.values()]
      .filter((channel) => channel.guildId === guildId && !channel.parentId)
      .map(({ id, name }) => ({ id, name, type: ChannelType.GuildText, permission_overwrites }));
    return { status: 200, body };
  }

  function create(call: Call): Answer {
    const guildId = guildOf(call);
    if (!roles.botMayManage) throw new Rejection(50013);
    if (ROLES.length + roles.in(guildId).length >= MOST_ROLES) throw new Rejection(30005);
    const { data, error } = NEW_ROLE.safeParse(call.json ?? {});
    if (!data) throw new Rejection(50035, [z.prettifyError(error)]);
    const blank = { channelPermissions: 0n, isAboveBot: false, holders: new Set<string>() };
    const role = { ...data, ...blank, id: world.nextId(), guildId };
    roles.made.set(role.id, role);
    return { status: 200, body: roleJson(role) };
  }

  function changeMember(call: Call): Answer {
    const { role: roleId, user = '' } = call.params;
    if (ROLES.some(({ id }) => id === roleId)) rejectAny(['role: the bot did not make it']);
    const role = roles.in(guildOf(call)).find(({ id }) => id === roleId);
    if (!role) throw new Rejection(10011);
    if (!roles.botMayManage || role.isAboveBot) throw new Rejection(50013);
    if (roles.departed.has(user)) throw new Rejection(10007);
    if (call.method === 'PUT') role.holders.add(user);
    else role.holders.delete(user);
    return { status: 204 };
  }

  return [
    { name: 'roles', pattern: /^GET \/guilds\/(?<guild>\d+)\/roles$/, answer: list },
    { name: 'roles', pattern: /^GET \/guilds\/(?<guild>\d+)\/channels$/, answer: listChannels },
    { name: 'newRole', pattern: /^POST \/guilds\/(?<guild>\d+)\/roles$/, answer: create },
    {
      name: 'memberRole',
      pattern: /^(PUT|DELETE) \/guilds\/(?<guild>\d+)\/members\/(?<user>\d+)\/roles\/(?<role>\d+)$/,
      answer: changeMember,
    },
  ];
}
