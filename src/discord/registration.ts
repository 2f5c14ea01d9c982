import { isDeepStrictEqual } from 'node:util';
import { DiscordAPIError } from 'discord.js';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  InteractionContextType,
  Routes,
} from 'discord-api-types/v10';
import { inviteLink } from '../views/kit/invite.js';
import type { Application } from './application.js';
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

/**
 * These fields apply only to global commands. If they are left out, Discord fills in defaults that
 * depend on the application.
 */
const PLACES = ['contexts', 'integration_types'] as const;

/** Whether Discord has exactly these commands, in one server or, for null, everywhere. */
export async function isRegistered(
  application: Application,
  serverId: string | null,
  definitions: readonly Definition[],
): Promise<boolean> {
  const registered = await fetchCommands(application, serverId);
  return sameCommands(scoped(application, definitions, serverId), registered);
}

async function fetchCommands(
  application: Application,
  serverId: string | null,
): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  try {
    const route = routeOf(application, serverId);
    return (await application.rest.get(route, { query })) as APIApplicationCommand[];
  } catch (error) {
    if (serverId && error instanceof DiscordAPIError && [403, 404].includes(error.status)) {
      throw new DiscordOperatorError(
        `The bot is not in server ${serverId}. Correct or remove DISCORD_GUILD_ID, or invite the bot: ${inviteLink(application)}`,
      );
    }
    throw error;
  }
}

interface Registration {
  /** Whether anything had to change. */
  readonly changed: boolean;
  /** The commands' ids, by name. */
  readonly ids: ReadonlyMap<string, string>;
}

export async function registerCommands(
  application: Application,
  serverId: string | null,
  definitions: readonly Definition[],
): Promise<Registration> {
  const wanted = scoped(application, definitions, serverId);
  let registered = await fetchCommands(application, serverId);
  const changed = !sameCommands(wanted, registered);
  if (changed) {
    registered = (await application.rest.put(routeOf(application, serverId), {
      body: [...wanted, ...registered.filter(isEntryPoint)],
    })) as APIApplicationCommand[];
  }
  return { changed, ids: new Map(registered.map(({ name, id }) => [name, id])) };
}

/**
 * Discord adds an Entry Point command when Activities are switched on, and refuses a list that
 * lacks it.
 */
function isEntryPoint({ type }: APIApplicationCommand): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

function sameCommands(
  wanted: readonly Definition[],
  listed: readonly APIApplicationCommand[],
): boolean {
  const registered = listed.filter((command) => !isEntryPoint(command));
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

/** Discord refuses the whole list if one command names a kind of install that the application lacks. */
function withoutUserInstalls(definition: Definition): Definition {
  const { contexts, integration_types: installs } = definition;
  return {
    ...definition,
    contexts: contexts?.filter((context) => context !== InteractionContextType.PrivateChannel),
    integration_types: installs?.filter((type) => type !== ApplicationIntegrationType.UserInstall),
  };
}

function scoped(
  { allowsUserInstalls }: Application,
  definitions: readonly Definition[],
  serverId: string | null,
): readonly Definition[] {
  if (!serverId) return allowsUserInstalls ? definitions : definitions.map(withoutUserInstalls);
  return definitions.map(({ contexts: _, integration_types: __, ...definition }) => definition);
}

/** To Discord, absent, null, false and empty all mean the default. */
function comparablePart(part: object): object {
  const said = Object.entries(withoutEqualTranslations(part)).filter(
    ([key, value]) => FIELDS.includes(key) && !isDefault(value),
  );
  return Object.fromEntries(
    said.map(([key, value]) => [
      key,
      key === 'options' || key === 'choices' ? value.map(comparablePart) : value,
    ]),
  );
}

/** Discord ignores a translation that equals its default, and may leave it out of its answer. */
function withoutEqualTranslations(part: object): object {
  const fields: Record<string, unknown> = { ...part };
  for (const field of ['name', 'description']) {
    const translations = Object.entries(fields[`${field}_localizations`] ?? {});
    fields[`${field}_localizations`] = Object.fromEntries(
      translations.filter(([, wording]) => wording !== fields[field] && wording !== null),
    );
  }
  return fields;
}

function isDefault(value: unknown): boolean {
  if (value === undefined || value === null || value === false) return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}
