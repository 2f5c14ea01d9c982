import type { Level } from '../../../engine/rules.js';
import type { Board } from '../../outcomes/board.js';

/** The open game, which is at another level than the one asked for. */
export interface SoloToReplace {
  readonly board: Board;
  readonly level: Level;
}
