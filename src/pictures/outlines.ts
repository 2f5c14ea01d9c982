import type { Colour } from '../engine/code.js';
import type { DrawnTheme } from './types.js';

/** A peg's face, as an SVG path within 40 of the origin, and where its letter fits. */
export interface PegOutline {
  readonly path: string;
  readonly letterSize: number;
  readonly letterY: number;
  /** A W is narrowed to this, to keep it clear of the rim. */
  readonly letterWidth: number;
}

function outline(path: string, letterSize: number, letterY = 0, letterWidth = 55): PegOutline {
  return { path, letterSize, letterY, letterWidth };
}

const CIRCLE = 'M-40 0A40 40 0 1 1 40 0A40 40 0 1 1-40 0Z';
const ROUND = outline(CIRCLE, 66);

const HEART = 'M0-30C12-48 40-40 40-14C40 10 20 26 0 40C-20 26-40 10-40-14C-40-40-12-48 0-30Z';

const SYMBOLS: Readonly<Record<Colour, PegOutline>> = {
  1: outline(HEART, 60, -3),
  2: outline('M-40-37H40V-32L5 40H-5L-40-32Z', 60, -9),
  3: outline('M-4-40H4L40-4V4L4 40H-4L-40 4V-4Z', 61),
  4: outline('M-39-39H39V39H-39Z', 76),
  5: outline('M-17-40H17V-24H40V24H17V40H-17V24H-40V-24H-17Z', 55, 0, 60),
  6: outline(
    'M-39-39H-22L0-28L22-39H39V-22L27 0L39 22V39H22L0 28L-22 39H-39V22L-27 0L-39-22Z',
    61,
    0,
    39,
  ),
  7: ROUND,
  8: outline('M0-40L38-4V39H-38V-4Z', 62, 8),
};

// Outlines that leave room for the largest letter. Only a dark and a pale peg share one.
const DISC = outline(CIRCLE, 74, 0, 60);
const TILE = outline('M-39-39H39V39H-39Z', 80, 0, 66);
const LEFT_LEAF = outline('M-39-39V3A36 36 0 0 0-3 39H39V-3A36 36 0 0 0 3-39Z', 74);
const RIGHT_LEAF = outline('M39-39V3A36 36 0 0 1 3 39H-39V-3A36 36 0 0 1-3-39Z', 74);
const BADGE = outline('M-39-39H39V8Q30 30 0 40Q-30 30-39 8Z', 72, -5);

const BLOCKS: Readonly<Record<Colour, PegOutline>> = {
  1: DISC,
  2: BADGE,
  3: TILE,
  4: LEFT_LEAF,
  5: TILE,
  6: BADGE,
  7: DISC,
  8: RIGHT_LEAF,
};

/** Digits are told apart by themselves, so they all share one outline. */
export function digitOutline(theme: DrawnTheme): PegOutline {
  return theme === 'classic' ? DISC : TILE;
}

export function outlineOf(theme: DrawnTheme, peg: Colour): PegOutline {
  if (theme === 'classic') return ROUND;
  return (theme === 'symbols' ? SYMBOLS : BLOCKS)[peg];
}
