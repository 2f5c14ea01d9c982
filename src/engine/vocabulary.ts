import type { Colour } from './code.js';

/** What a player may type besides English, letters, digits and Unicode emoji. */
export interface Vocabulary {
  /** Every ordinary form of each colour's name, the usual one first. */
  readonly colours: Readonly<Record<Colour, readonly string[]>>;
  /** The words that stand for no peg, such as those for "and". */
  readonly and: readonly string[];
  /** The word for "or", which in some languages is also the letter for orange. */
  readonly or?: string;
  /** Whether accents mark tones, so that a name with another accent is another word. */
  readonly tonal?: boolean;
  /** Scores as the bot writes them on each kind of board, and the words for a score of nothing. */
  readonly scores?: Readonly<Record<'colours' | 'digits' | 'nothing', readonly string[]>>;
  /**
   * The bot's own emoji, by name. A key's emoji appears only in a row that was copied from a board.
   */
  readonly emoji: ReadonlyMap<string, Colour | 'key'>;
  /** The board's language, for words that the player's own lacks. */
  readonly board?: Vocabulary;
}
