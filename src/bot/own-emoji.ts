import { COLOURS, PEGS, type Peg } from '../engine/code.js';
import type { Vocabulary } from '../engine/vocabulary.js';
import { DRAWN_THEMES, type DrawnTheme, emojiName } from '../pictures/types.js';

/** Such as `c_r`. Posted boards still hold pegs by these names, and a player may copy from them. */
function retiredName(theme: DrawnTheme, peg: Peg): string {
  return `${theme[0]}_${COLOURS[peg].letter.toLowerCase()}`;
}

const retiredKeys = (theme: DrawnTheme): string[] => [`${theme[0]}_1`, `${theme[0]}_0`];

const KEYS = ['black-key', 'white-key', 'no-key'] as const;

/** The bot's own pegs and keys, by every name that they can have in a guess. */
export const OWN_EMOJI: Vocabulary['emoji'] = new Map(
  DRAWN_THEMES.flatMap((theme): [string, Peg | 'key'][] => [
    ...PEGS.flatMap((peg): [string, Peg][] => [
      [emojiName(theme, peg), peg],
      [retiredName(theme, peg), peg],
    ]),
    ...[...KEYS.map((key) => emojiName(theme, key)), ...retiredKeys(theme)].map(
      (name): [string, 'key'] => [name, 'key'],
    ),
  ]),
);
