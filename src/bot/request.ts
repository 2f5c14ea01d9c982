import {
  DEFAULT_PLAYER_SETTINGS,
  DEFAULT_SERVER_SETTINGS,
  type PlayerSettings,
  type ServerDefaults,
} from '../engine/settings.js';
import { chooseLanguage } from '../i18n/catalogues.js';
import { translatorFor } from '../i18n/translator.js';
import type { Settings } from '../play/arrive.js';
import { DIRECT, type Seat, type Table } from '../play/seat.js';
import type { Look } from '../views/kit/look.js';
import type { Edition } from '../views/screens/about.js';
import type { Incoming, Options, Person, Source } from './incoming.js';
import { vocabularyOf } from './vocabulary.js';

/** An interaction, with everything that a command needs to answer it. */
export interface Request {
  readonly seat: Seat;
  readonly settings: Settings;
  readonly edition: Edition;
  /** For what the player alone sees. */
  readonly own: Look;
  /** For what the channel sees. */
  readonly shared: Look;
  ownLook(settings: PlayerSettings): Look;
  serverLook(defaults: ServerDefaults): Look;
  readonly options: Options;
  readonly source: Source;
  /** A select's chosen values, or a modal's texts. */
  readonly values: readonly string[];
  readonly people: readonly Person[];
}

export interface Surroundings {
  readonly table: Table;
  readonly edition: Edition;
  /** The ids of the bot's uploaded emoji, by name. */
  readonly emoji: () => ReadonlyMap<string, string>;
}

export const DEFAULT_SETTINGS: Settings = {
  player: DEFAULT_PLAYER_SETTINGS,
  server: DEFAULT_SERVER_SETTINGS,
};

export function makeRequest(around: Surroundings, incoming: Incoming, settings: Settings): Request {
  const { input, user, serverId } = incoming;
  const emoji = around.emoji();
  const ownLook = ({ language, theme, size, pegs }: PlayerSettings): Look => ({
    t: translatorFor(chooseLanguage(language, incoming.locale)),
    theme: theme ?? settings.server.theme,
    size,
    pegs,
    emoji,
  });
  const serverLook = ({ language, theme }: ServerDefaults): Look => ({
    t: translatorFor(chooseLanguage(language, incoming.serverLocale)),
    theme,
    size: 'emoji',
    pegs: '',
    emoji,
  });
  const own = ownLook(settings.player);
  const action = input.kind === 'action' ? input : undefined;
  return {
    seat: {
      interactionId: incoming.id,
      playerId: user.id,
      playerName: user.name,
      serverId: serverId ?? DIRECT,
      channelId: incoming.channelId,
      mayManageMessages: incoming.mayManageMessages,
      mayManageServer: incoming.mayManageServer,
      vocabulary: vocabularyOf(own.t),
      // Last, because V8 is many times slower to add fields after a spread than before it.
      ...around.table,
    },
    settings,
    edition: around.edition,
    own,
    shared: serverId === null ? own : serverLook(settings.server),
    ownLook,
    serverLook,
    options: input.kind === 'action' ? {} : input.options,
    source: action?.source ?? 'none',
    values: action?.values ?? [],
    people: action?.people ?? [],
  };
}
