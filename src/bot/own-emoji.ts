import { COLOURS, PEGS, type Peg } from '../engine/code.js';
import { DRAWN_THEMES, type DrawnTheme, emojiName } from '../pictures/types.js';

/** Such as `c_r`. Posted boards still hold pegs by these names, and a player may copy from them. */
function retiredName(theme: DrawnTheme, peg: Peg): string {
  return `${theme[0]}_${COLOURS[peg].letter.toLowerCase()}`;
}

/** The bot's own pegs, by every name that they can have in a guess. */
export const OWN_EMOJI: ReadonlyMap<string, Peg> = new Map(
  DRAWN_THEMES.flatMap((theme) =>
    PEGS.flatMap((peg) => [
      [emojiName(theme, peg), peg],
      [retiredName(theme, peg), peg],
    ]),
  ),
);
