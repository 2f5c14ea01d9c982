import { fairPlay } from './fair.js';
import type { ModePlay } from './mode-play.js';

/** It is played as the plain game is. The trait `devious` in `MODES` makes its codemaker dodge. */
export const deviousPlay: ModePlay<null> = fairPlay;
