import {
  DEFAULT_PLAYER_SETTINGS,
  DEFAULT_SERVER_SETTINGS,
  type PlayerSettings,
  type ServerDefaults,
} from '../engine/settings.js';
import { MOST_COLOURS, symbolsOf } from '../engine/symbols.js';
import { chooseLanguage } from '../i18n/catalogues.js';
import { translatorFor } from '../i18n/translator.js';
import { type Context, placeOf, type Services } from '../play/context.js';
import type { Settings } from '../play/settings.js';
import type { Look } from '../views/kit/look.js';
import type { BotInfo } from '../views/screens/about.js';
import type { Incoming, Options, Person, Source } from './incoming.js';
import { vocabularyOf } from './vocabulary.js';

/** An interaction, with everything that a command needs to answer it. */
export interface Request {
  readonly context: Context;
  readonly settings: Settings;
  readonly botInfo: BotInfo;
  /** The look of messages that the player alone sees. */
  readonly own: Look;
  /** The look of messages that the channel sees. */
  readonly shared: Look;
  ownLook(settings: PlayerSettings): Look;
  serverLook(defaults: ServerDefaults): Look;
  /** Whether the bot is here only through a user's install, so that others may have no commands. */
  readonly byUserInstall: boolean;
  readonly fileLimit: number | undefined;
  readonly webhook: Incoming['webhook'];
  readonly options: Options;
  readonly source: Source;
  /** The text of the message whose button was tapped. */
  readonly sourceText: string;
  /** A select's chosen values, or a modal's texts. */
  readonly values: readonly string[];
  readonly people: readonly Person[];
}

export interface RequestParts {
  readonly services: Services;
  readonly botInfo: BotInfo;
  /** The ids of the bot's uploaded emoji, by name. */
  readonly emoji: () => ReadonlyMap<string, string>;
}

export const DEFAULT_SETTINGS: Settings = {
  player: DEFAULT_PLAYER_SETTINGS,
  server: DEFAULT_SERVER_SETTINGS,
};

const ALL_COLOURS = symbolsOf({ colours: MOST_COLOURS });

/** The look of a server's public messages. `locale` is the server's language in Discord. */
export function lookOfServer(
  { language, theme }: Pick<ServerDefaults, 'language' | 'theme'>,
  locale: string | null,
  emoji: Look['emoji'],
): Look {
  const t = translatorFor(chooseLanguage(language, locale));
  return { t, symbols: ALL_COLOURS, theme, size: 'emoji', pegs: '', emoji };
}

/** The look of a player's private messages. `locale` is their language in Discord. */
export function lookOfPlayer(
  { player, server }: Settings,
  locale: string | null,
  emoji: Look['emoji'],
): Look {
  const { language, theme, size, pegs } = player;
  const t = translatorFor(chooseLanguage(language, locale));
  return { t, symbols: ALL_COLOURS, theme: theme ?? server.theme, size, pegs, emoji };
}

export function makeRequest(parts: RequestParts, incoming: Incoming, settings: Settings): Request {
  const { input, user } = incoming;
  const place = placeOf(incoming);
  // A group, or a server that lacks the bot, has no /server in which to choose a language. Its
  // public messages are in the language of the player who acts.
  const hasNoLanguage = place.kind === 'group' || incoming.byUserInstall;
  const placeLocale = hasNoLanguage
    ? (settings.player.language ?? incoming.locale)
    : incoming.serverLocale;
  const emoji = parts.emoji();
  const ownLook = (player: PlayerSettings): Look =>
    lookOfPlayer({ ...settings, player }, incoming.locale, emoji);
  const serverLook = (defaults: ServerDefaults): Look => lookOfServer(defaults, placeLocale, emoji);
  const where = {
    byUserInstall: incoming.byUserInstall && place.kind !== 'dm',
    place: place.kind,
  };
  const own = { ...ownLook(settings.player), ...where };
  const shared = place.kind === 'dm' ? own : { ...serverLook(settings.server), ...where };
  const action = input.kind === 'action' ? input : undefined;
  return {
    context: {
      services: parts.services,
      actor: {
        id: user.id,
        name: user.name,
        mayManageMessages: incoming.mayManageMessages,
        mayManageServer: incoming.mayManageServer,
        mayManageRoles: incoming.mayManageRoles ?? false,
        repliesHidden: incoming.repliesHidden ?? false,
        vocabulary: { ...vocabularyOf(own.t), board: vocabularyOf(shared.t) },
      },
      place,
      interactionId: incoming.id,
    },
    settings,
    botInfo: parts.botInfo,
    own,
    shared,
    ownLook,
    serverLook,
    byUserInstall: incoming.byUserInstall ?? false,
    fileLimit: incoming.fileLimit,
    webhook: incoming.webhook,
    options: input.kind === 'action' ? {} : input.options,
    source: action?.source ?? 'none',
    sourceText: action?.message?.content ?? '',
    values: action?.values ?? [],
    people: action?.people ?? [],
  };
}
