import { COLOUR_PEGS, type Colour } from '../engine/code.js';
import type { Vocabulary } from '../engine/vocabulary.js';
import { DRAWN_THEMES, emojiName } from '../pictures/types.js';

const KEYS = ['black-key', 'white-key', 'no-key'] as const;

/**
 * What each of the bot's own emoji stands for, by its name. A player may copy a row from a board
 * into a guess.
 */
export const OWN_EMOJI: Vocabulary['emoji'] = new Map(
  DRAWN_THEMES.flatMap((theme): [string, Colour | 'key'][] => [
    ...COLOUR_PEGS.map((peg): [string, Colour] => [emojiName(theme, peg), peg]),
    ...KEYS.map((key): [string, 'key'] => [emojiName(theme, key), 'key']),
  ]),
);
