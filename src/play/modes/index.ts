import type { Mode } from '../../engine/modes.js';
import { challengePlay } from './challenge/mode.js';
import { dailyPlay } from './daily/mode.js';
import { deviousPlay } from './devious.js';
import { fairPlay } from './fair.js';
import type { ModePlay } from './mode-play.js';
import { racePlay } from './race/mode.js';
import { riddlePlay } from './riddle/mode.js';
import { soloPlay } from './solo/mode.js';
import { solvePlay } from './solve/mode.js';

export const MODE_PLAY: Readonly<Record<Mode, ModePlay>> = {
  fair: fairPlay,
  solo: soloPlay,
  race: racePlay,
  daily: dailyPlay,
  devious: deviousPlay,
  challenge: challengePlay,
  riddle: riddlePlay,
  solve: solvePlay,
};
