import type { REST } from 'discord.js';
import {
  type APIGuildChannel,
  type APIRole,
  type GuildChannelType,
  Routes,
} from 'discord-api-types/v10';
import { type Failure, failureOf } from './faults.js';

export interface ServerRole {
  readonly id: string;
  readonly name: string;
  readonly hasPermissions: boolean;
  /** Whether it belongs to an integration, such as another bot. */
  readonly isManaged: boolean;
}

type Answered<Value> = { readonly kind: 'sent'; readonly value: Value } | Failure;

/** Every request about a role. Each is tried once, and none rejects: a failure is a result. */
export interface RoleRequests {
  list(serverId: string): Promise<Answered<ServerRole[]>>;
  /** Whether any channel allows the role something of its own. */
  hasChannelPermissions(serverId: string, roleId: string): Promise<Answered<boolean>>;
  /** Gives the id of the new role. */
  create(serverId: string, name: string): Promise<Answered<string>>;
  give(serverId: string, userId: string, roleId: string): Promise<Answered<unknown>>;
  takeBack(serverId: string, userId: string, roleId: string): Promise<Answered<unknown>>;
}

/** An answer that cannot be read, such as a proxy's page, counts as no answer. */
function answerOf<Body, Value>(
  request: Promise<unknown>,
  read: (body: Body) => Value,
): Promise<Answered<Value>> {
  return request
    .then((body): Answered<Value> => ({ kind: 'sent', value: read(body as Body) }))
    .catch(failureOf);
}

function roleOf({ id, name, permissions, managed }: APIRole): ServerRole {
  return { id, name, hasPermissions: BigInt(permissions) !== 0n, isManaged: managed };
}

export function createRoleRequests(rest: () => REST): RoleRequests {
  return {
    list: (serverId) =>
      answerOf(rest().get(Routes.guildRoles(serverId)), (roles: APIRole[]) => roles.map(roleOf)),
    hasChannelPermissions: (serverId, roleId) =>
      answerOf(
        rest().get(Routes.guildChannels(serverId)),
        (channels: APIGuildChannel<GuildChannelType>[]) =>
          channels
            .flatMap((channel) => channel.permission_overwrites ?? [])
            .some(({ id, allow }) => id === roleId && BigInt(allow) !== 0n),
      ),
    create(serverId, name) {
      // If `permissions` were left out, Discord would copy those of @everyone.
      const body = { name, permissions: '0' };
      const request = rest().post(Routes.guildRoles(serverId), { body });
      return answerOf(request, (role: APIRole) => roleOf(role).id);
    },
    give: (serverId, userId, roleId) =>
      answerOf(rest().put(Routes.guildMemberRole(serverId, userId, roleId)), () => null),
    takeBack: (serverId, userId, roleId) =>
      answerOf(rest().delete(Routes.guildMemberRole(serverId, userId, roleId)), () => null),
  };
}
