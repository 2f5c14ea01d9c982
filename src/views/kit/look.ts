import type { Peg } from '../../engine/code.js';
import type { Size, Theme } from '../../engine/settings.js';
import { type Symbols, symbolsOf } from '../../engine/symbols.js';
import { type Translator, withVariants } from '../../i18n/translator.js';

/** How a message is worded and drawn: a player's own way, or a server's. */
export interface Look {
  readonly t: Translator;
  /** What the pegs stand for. They are colours until `lookFor` is given a board's shape. */
  readonly symbols: Symbols;
  readonly theme: Theme;
  readonly size: Size;
  /** In the form that `parsePegStyles` reads. */
  readonly pegs: string;
  /** The ids of the bot's uploaded emoji, by name. Empty until all of them are there. */
  readonly emoji: ReadonlyMap<string, string>;
  /** The colours that the player has crossed out in the game that is shown. */
  readonly crossed?: readonly Peg[];
  /** Set where the bot is only one user's, so that the reader may have its buttons and no commands. */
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

/** The look for a board of this shape: its pegs are drawn, named and spoken of as what they are. */
export function lookFor(look: Look, shape: { readonly colours: number }): Look {
  const symbols = symbolsOf(shape);
  return { ...look, symbols, t: withVariants(look.t, symbols.kind) };
}
