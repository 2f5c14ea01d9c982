import { isDeepStrictEqual } from 'node:util';
import { DiscordAPIError } from 'discord.js';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  Routes,
} from 'discord-api-types/v10';
import { type Application, inviteLink } from './application.js';
import { DiscordOperatorError } from './faults.js';

/** What a definition can say of a command, option or choice. The rest is Discord's bookkeeping. */
const FIELDS = [
  'type',
  'name',
  'name_localizations',
  'description',
  'description_localizations',
  'options',
  'choices',
  'value',
  'required',
  'autocomplete',
  'min_value',
  'max_value',
  'min_length',
  'max_length',
  'channel_types',
  'default_member_permissions',
  'nsfw',
];

/** For global commands only. Left out, they take defaults that depend on the application. */
const PLACES = ['contexts', 'integration_types'] as const;

/** Whether Discord has exactly these commands, in one server or, for null, everywhere. */
export async function isRegistered(
  application: Application,
  serverId: string | null,
  definitions: readonly Definition[],
): Promise<boolean> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  try {
    const registered = await application.rest.get(routeOf(application, serverId), { query });
    return sameCommands(scoped(definitions, serverId), registered as APIApplicationCommand[]);
  } catch (error) {
    if (serverId && error instanceof DiscordAPIError && [403, 404].includes(error.status)) {
      throw new DiscordOperatorError(
        `The bot is not in server ${serverId}. Correct or remove DISCORD_GUILD_ID, or invite the bot: ${inviteLink(application)}`,
      );
    }
    throw error;
  }
}

/** Resolves with whether anything had to change. */
export async function registerCommands(
  application: Application,
  serverId: string | null,
  definitions: readonly Definition[],
): Promise<boolean> {
  if (await isRegistered(application, serverId, definitions)) return false;
  await application.rest.put(routeOf(application, serverId), {
    body: scoped(definitions, serverId),
  });
  return true;
}

function sameCommands(
  wanted: readonly Definition[],
  registered: readonly APIApplicationCommand[],
): boolean {
  return (
    wanted.length === registered.length &&
    wanted.every((definition) => {
      const theirs = registered.find(({ name }) => name === definition.name);
      const ours = { ...definition, type: definition.type ?? ApplicationCommandType.ChatInput };
      return (
        theirs !== undefined &&
        isDeepStrictEqual(comparablePart(ours), comparablePart(theirs)) &&
        PLACES.every(
          (field) =>
            !ours[field] ||
            isDeepStrictEqual(new Set<number>(ours[field]), new Set<number>(theirs[field])),
        )
      );
    })
  );
}

function routeOf({ id }: Application, serverId: string | null): `/${string}` {
  return serverId ? Routes.applicationGuildCommands(id, serverId) : Routes.applicationCommands(id);
}

function scoped(
  definitions: readonly Definition[],
  serverId: string | null,
): readonly Definition[] {
  if (!serverId) return definitions;
  return definitions.map(({ contexts: _, integration_types: __, ...definition }) => definition);
}

/** To Discord, absent, null, false and empty all mean the default. */
function comparablePart(part: object): object {
  const said = Object.entries(part).filter(
    ([key, value]) => FIELDS.includes(key) && !isDefault(value),
  );
  return Object.fromEntries(
    said.map(([key, value]) => [
      key,
      key === 'options' || key === 'choices' ? value.map(comparablePart) : value,
    ]),
  );
}

function isDefault(value: unknown): boolean {
  if (value === undefined || value === null || value === false) return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}
