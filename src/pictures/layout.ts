import type { Box, Point } from './pen.js';
import type { BoardPicture } from './types.js';

export const PEG_WIDTH = 94;

const ROW = 100;
const FRAME = 16;
const NUMBER = 72;
const SLOT = 100;
const GAP = 12;
const TRAY_END = 6;
const KEY_PITCH = { least: 54, most: 86 };
const PALETTE = 84;

/** An embed's picture is up to 290 points wide on a narrow phone, at three pixels to a point. */
const PIXELS_WIDE = 870;
/**
 * The greatest ratio of height to width. On the narrowest phone a picture is 260 points wide, and
 * Discord allows it 300 in height.
 */
const TALLEST = 300 / 260;
/**
 * The canvas width of a small board. Discord scales a picture to the embed's width, so a wider
 * canvas makes the board look smaller. At this width its pegs are the size of a message's emoji.
 */
const SMALL_WIDTH = 1100;
/**
 * The shield over the code is only decoration, so it is left out of a board taller than this, where
 * it would make the pegs smaller than emoji.
 */
const MOST_ABOVE_SHIELD = 1100;

/** Where everything on a board lies, in hundredths of a row's height. */
export interface Layout {
  /** Pixels to one unit. */
  readonly scale: number;
  /** The canvas. Any of it to the right of the board is left clear. */
  readonly pixels: { readonly width: number; readonly height: number };
  readonly board: Box;
  readonly palette: { readonly pegs: readonly Point[]; readonly pegWidth: number };
  readonly rows: readonly RowLayout[];
  readonly keyWidth: number;
  /** The place of the code, or of the shield over it. */
  readonly well: Well | null;
}

export interface Well extends Box {
  readonly slots: readonly Point[];
}

export interface RowLayout {
  readonly lane: Box;
  readonly number: Point;
  readonly slots: readonly Point[];
  readonly tray: Box;
  readonly keys: readonly Point[];
}

function inLine(count: number, left: number, pitch: number, y: number): Point[] {
  return Array.from({ length: count }, (_, index) => ({ x: left + pitch * (index + 0.5), y }));
}

function layOutRow(top: number, pegs: number, keyPitch: number): RowLayout {
  const y = top + ROW / 2;
  const x = FRAME + NUMBER + SLOT * pegs + GAP;
  const tray = { x, y: y - 38, width: keyPitch * pegs + 2 * TRAY_END, height: 76 };
  return {
    lane: { x: FRAME, y: top, width: x + tray.width + GAP - FRAME, height: ROW },
    number: { x: FRAME + NUMBER / 2, y },
    slots: inLine(pegs, FRAME + NUMBER, SLOT, y),
    tray,
    keys: inLine(pegs, x + TRAY_END, keyPitch, y),
  };
}

function boardWidth(pegs: number, keyPitch: number): number {
  return layOutRow(0, pegs, keyPitch).lane.width + 2 * FRAME;
}

/** The index of the row to be played next, or null once the game is over. */
export function currentRow({ rows, guesses, pegs, revealed }: BoardPicture): number | null {
  const over = revealed !== null || rows.length >= guesses || rows.at(-1)?.score.black === pegs;
  return over ? null : rows.length;
}

/**
 * Rows run downwards, in the order of the emoji board and of the alt text. They stop at the row
 * being built, which keeps that row next to the buttons under the picture.
 */
export function layOut(picture: BoardPicture): Layout {
  const { pegs, size, revealed, colours = 0 } = picture;
  const count = Math.max(1, picture.rows.length + (currentRow(picture) === null ? 0 : 1));
  const top = FRAME + (colours > 0 ? PALETTE : 0);
  const bottom = top + ROW * count;
  const hasWell = revealed !== null || (size === 'large' && bottom - FRAME <= MOST_ABOVE_SHIELD);
  const height = bottom + (hasWell ? GAP / 2 + ROW : 0) + FRAME;

  const least = size === 'small' ? SMALL_WIDTH : 0;
  const room = Math.max(least, height / TALLEST, boardWidth(pegs, KEY_PITCH.least));
  const keyPitch = Math.min(KEY_PITCH.most, (room - boardWidth(pegs, 0)) / pegs);
  const width = boardWidth(pegs, keyPitch);
  const inner = width - 2 * FRAME;
  const palettePitch = Math.min(PALETTE, (inner - GAP) / colours);
  const scale = PIXELS_WIDE / room;
  const well = { x: FRAME, y: bottom + GAP / 2, width: inner, height: ROW };
  return {
    scale,
    pixels: { width: PIXELS_WIDE, height: Math.round(height * scale) },
    board: { x: 0, y: 0, width, height },
    palette: {
      pegs: inLine(
        colours,
        (width - palettePitch * colours) / 2,
        palettePitch,
        top - PALETTE / 2 - 2,
      ),
      pegWidth: palettePitch * 0.9,
    },
    rows: Array.from({ length: count }, (_, row) => layOutRow(top + ROW * row, pegs, keyPitch)),
    keyWidth: Math.min(56, keyPitch * 0.8),
    well: hasWell ? { ...well, slots: inLine(pegs, FRAME + NUMBER, SLOT, well.y + ROW / 2) } : null,
  };
}
