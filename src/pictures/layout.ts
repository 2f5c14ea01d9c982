import type { Box, Point } from './pen.js';
import type { BoardPicture } from './types.js';

export const PEG_WIDTH = 90;
export const KEY_WIDTH = 38;

const ROW = 100;
const FRAME = 22;
const NUMBER = 78;
const SLOT = 100;
const KEY_PITCH = 43;
const COUNT = 60;
const GAP = 12;
const PIXELS_A_ROW = { small: 36, large: 64 } as const;

/** Where everything on a board lies, in hundredths of a row's height. */
export interface Layout {
  /** Pixels to one unit. */
  readonly scale: number;
  readonly tray: Box;
  readonly rows: readonly RowLayout[];
  readonly shield: Box;
  readonly code: readonly Point[];
}

export interface RowLayout {
  readonly lane: Box;
  readonly number: Point;
  readonly slots: readonly Point[];
  readonly plate: Box;
  readonly keys: readonly Point[];
  readonly counts: { readonly black: Box; readonly white: Box };
}

function slotsAt(y: number, pegs: number): Point[] {
  return Array.from({ length: pegs }, (_, slot) => ({
    x: FRAME + NUMBER + SLOT * (slot + 0.5),
    y,
  }));
}

function layOutRow(index: number, pegs: number): RowLayout {
  const y = FRAME + ROW * (index + 0.5);
  const columns = Math.ceil(pegs / 2);
  const left = FRAME + NUMBER + SLOT * pegs + GAP;
  const plate = { x: left, y: y - 45, width: columns * KEY_PITCH + 10, height: 90 };
  const black = { x: left + plate.width + GAP, y: y - 36, width: COUNT, height: 72 };
  const white = { ...black, x: black.x + COUNT + 4 };
  return {
    lane: { x: FRAME, y: y - ROW / 2, width: white.x + COUNT + GAP - FRAME, height: ROW },
    number: { x: FRAME + NUMBER / 2, y },
    slots: slotsAt(y, pegs),
    plate,
    keys: Array.from({ length: pegs }, (_, key) => ({
      x: left + 5 + KEY_PITCH * ((key % columns) + 0.5),
      y: y + KEY_PITCH * (Math.floor(key / columns) - 0.5),
    })),
    counts: { black, white },
  };
}

/** The index of the row to be played next, or null once the game is over. */
export function currentRow({ rows, guesses, pegs, revealed }: BoardPicture): number | null {
  const over = revealed !== null || rows.length >= guesses || rows.at(-1)?.score.black === pegs;
  return over ? null : rows.length;
}

/** Discord scales any tall picture to the same height, so a small board is one with no spare rows. */
function rowsShown(picture: BoardPicture): number {
  if (picture.size === 'large') return Math.max(picture.guesses, picture.rows.length);
  return Math.max(1, picture.rows.length + (currentRow(picture) === null ? 0 : 1));
}

/** Rows run downwards to the code, in the order of the emoji board and of the alt text. */
export function layOut(picture: BoardPicture): Layout {
  const { pegs, size } = picture;
  const rows = Array.from({ length: rowsShown(picture) }, (_, index) => layOutRow(index, pegs));
  const { width } = layOutRow(0, pegs).lane;
  const shield = { x: FRAME, y: FRAME + ROW * rows.length + GAP, width, height: 112 };
  return {
    scale: PIXELS_A_ROW[size] / ROW,
    tray: { x: 0, y: 0, width: width + 2 * FRAME, height: shield.y + shield.height + FRAME },
    rows,
    shield,
    code: slotsAt(shield.y + shield.height / 2, pegs),
  };
}
