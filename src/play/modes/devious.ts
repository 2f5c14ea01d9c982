import { fairPlay } from './fair.js';
import type { ModePlay } from './mode-play.js';

/** As the plain game, but no code is chosen until the end. */
export const deviousPlay: ModePlay<null> = { ...fairPlay, chooseCode: () => null };
