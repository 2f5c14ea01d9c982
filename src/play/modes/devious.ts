import { fairPlay } from './fair.js';
import type { ModePlay } from './mode-play.js';

/**
 * A devious game is played like the plain game. The flag `devious` in `MODES` makes its codemaker
 * put off choosing a code.
 */
export const deviousPlay: ModePlay<null> = fairPlay;
