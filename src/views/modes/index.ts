import type { Mode } from '../../engine/modes.js';
import { challengeView } from './challenge/mode.js';
import { dailyView } from './daily/mode.js';
import { deviousView } from './devious.js';
import { fairView } from './fair.js';
import type { ModeView } from './mode-view.js';
import { raceView } from './race/mode.js';
import { riddleView } from './riddle/mode.js';
import { soloView } from './solo/mode.js';
import { solveView } from './solve/mode.js';

/** In the order that `/help` offers them. */
export const MODE_VIEWS: Readonly<Record<Mode, ModeView>> = {
  fair: fairView,
  solo: soloView,
  race: raceView,
  daily: dailyView,
  riddle: riddleView,
  challenge: challengeView,
  devious: deviousView,
  solve: solveView,
};
