import {
  type SharedNameAndDescription,
  type SharedSlashCommand,
  SlashCommandBuilder,
} from '@discordjs/builders';
import {
  type APIApplicationCommandOptionChoice,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  type LocalizationMap,
} from 'discord-api-types/v10';
import { catalogueOf, ENGLISH, type Key, LANGUAGES, startupStringsOf } from '../i18n/catalogues.js';
import type { Action, ActionValues } from '../views/ids/custom-ids.js';
import type { Reply } from './reply.js';
import type { Request } from './request.js';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

export type Handlers = {
  readonly [Name in Action]?: (request: Request, ...values: ActionValues<Name>) => Reply;
};

export interface Command {
  readonly definition: SharedSlashCommand;
  run(request: Request): Reply;

  /** Gives the choices for autocomplete. Each string is both a choice's name and its value. */
  suggest?(request: Request, typed: string): readonly string[];
  /** The handlers of the command's buttons, selects and modals. */
  readonly actions?: Handlers;
}

/**
 * The languages that Discord has a locale for. It refuses a description in any other, so players of
 * those see the commands described in English.
 */
const LOCALES = Object.values(Locale).filter((locale) => LANGUAGES.includes(locale));

function translations(key: Key): LocalizationMap {
  return Object.fromEntries(
    LOCALES.map((locale) => [locale, startupStringsOf(locale)[key]]).filter(([, text]) => text),
  );
}

/**
 * Names a command or option, and describes it in every language. The name stays in English, so that
 * a command is typed alike everywhere.
 */
export function described<Builder extends SharedNameAndDescription>(
  builder: Builder,
  name: string,
  key: Key,
): Builder {
  return builder
    .setName(name)
    .setDescription(catalogueOf(ENGLISH)[key])
    .setDescriptionLocalizations(translations(key));
}

type CommandName<Each = Key> = Each extends `command.${infer Name}` ? Name : never;

export function slashCommand(name: CommandName): SlashCommandBuilder {
  return described(new SlashCommandBuilder(), name, `command.${name}`)
    .setIntegrationTypes(GuildInstall, UserInstall)
    .setContexts(Guild, BotDM, PrivateChannel);
}

/** The contexts of a command that needs more than one player. */
export const MULTIPLAYER_CONTEXTS: readonly InteractionContextType[] = [Guild, PrivateChannel];

export function choices<Value extends string>(
  values: readonly Value[],
  keyOf: (value: Value) => Key,
): APIApplicationCommandOptionChoice<string>[] {
  return values.map((value) => ({
    name: catalogueOf(ENGLISH)[keyOf(value)],
    name_localizations: translations(keyOf(value)),
    value,
  }));
}
