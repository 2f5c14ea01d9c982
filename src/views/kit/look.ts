import type { Peg } from '../../engine/code.js';
import type { Size, Theme } from '../../engine/settings.js';
import { type Symbols, symbolsOf } from '../../engine/symbols.js';
import { type Translator, withVariants } from '../../i18n/translator.js';

/** How a message is worded and drawn, by a player's settings or a server's. */
export interface Look {
  readonly t: Translator;
  /** What the pegs stand for. They are colours until `lookFor` is given a board's shape. */
  readonly symbols: Symbols;
  readonly theme: Theme;
  readonly size: Size;
  /** The player's own paints and patterns, in the form that `parsePegStyles` reads. */
  readonly pegs: string;
  /** The ids of the bot's uploaded emoji, by name. Empty until all of them are there. */
  readonly emoji: ReadonlyMap<string, string>;
  /** The colours that the player has crossed out in the game that is shown. */
  readonly crossed?: readonly Peg[];
  /**
   * Set where the bot is present only through a user's install, so the reader may have no commands.
   */
  readonly byUserInstall?: boolean;
  /** Where an interaction is being answered. A group has no moderators, and a DM no team-mates. */
  readonly place?: 'server' | 'group' | 'dm';
  /**
   * Set to write pegs as letters: beside a picture in the player's own colours, and where emoji
   * cannot be shown.
   */
  readonly lettersOnly?: boolean;
  /** Names are cut to this many bytes of UTF-8, in a message that has no room for them whole. */
  readonly nameBytes?: number;
  /** Names are left out, because the server's AutoMod has refused a message with them. */
  readonly hideNames?: boolean;
  /** A row in words gives its colours' letters, in a message that has no room for their names. */
  readonly coloursByLetter?: boolean;
}

/** Adapts a look to a board, so that its pegs are drawn and named as colours or as digits. */
export function lookFor(look: Look, shape: { readonly colours: number }): Look {
  const symbols = symbolsOf(shape);
  return { ...look, symbols, t: withVariants(look.t, symbols.kind) };
}
