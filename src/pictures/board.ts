import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { PEGS, type Peg } from '../engine/code.js';
import type { Score } from '../engine/score.js';
import { BOARD_STYLES, type BoardStyle, drawFrame, drawHole, drawShield } from './frame.js';
import { drawKey, drawKeyTray, type KeyMark } from './key.js';
import { currentRow, layOut, PEG_WIDTH, type RowLayout } from './layout.js';
import { drawPeg } from './peg.js';
import { fillBox, inset, type Pen, type Point, withOrigin, write } from './pen.js';
import type { BoardPicture } from './types.js';

/** Each digit that is a peg is drawn as one, and every other slot as a hole. */
function drawPegs(
  pen: Pen,
  { theme, styles }: BoardPicture,
  digits: string,
  slots: readonly Point[],
  width = PEG_WIDTH,
): void {
  if (digits.length > slots.length)
    throw new Error(`A row of ${digits.length} pegs does not fit ${slots.length} slots.`);
  slots.forEach((slot, index) => {
    const peg = Number(digits[index]) as Peg;
    if (peg) withOrigin(pen, slot, width / 100, () => drawPeg(pen, theme, peg, styles[peg]));
    else drawHole(pen, BOARD_STYLES[theme], slot);
  });
}

function keyAt(index: number, { black, white }: Score): KeyMark {
  if (index < black) return 'black-key';
  return index < black + white ? 'white-key' : 'no-key';
}

/** A frame and a tab under the number: signs that need no colour vision. */
function markCurrent(pen: Pen, { marker }: BoardStyle, { lane, number }: RowLayout): void {
  fillBox(pen, inset(lane, 1), 14, '#ffffff14');
  pen.strokeStyle = marker;
  pen.lineWidth = 4;
  pen.stroke();
  fillBox(pen, { ...lane, width: 2 * (number.x - lane.x) - 4 }, [14, 0, 0, 14], marker);
}

function markPicked(pen: Pen, { x, y }: Point): void {
  fillBox(pen, { x: x - 48, y: y - 48, width: 96, height: 96 }, 16, '#ffffff58');
  pen.strokeStyle = '#ffffff';
  pen.lineWidth = 8;
  pen.stroke();
}

export function drawBoard(picture: BoardPicture): Canvas {
  const { theme, draft, revealed } = picture;
  const layout = layOut(picture);
  const { pixels, scale, palette, well } = layout;
  const style = BOARD_STYLES[theme];
  const canvas = createCanvas(pixels.width, pixels.height);
  const pen = canvas.getContext('2d');
  pen.scale(scale, scale);
  drawFrame(pen, style, layout);
  drawPegs(
    pen,
    picture,
    PEGS.slice(0, picture.colours ?? 0).join(''),
    palette.pegs,
    palette.pegWidth,
  );

  layout.rows.forEach((place, index) => {
    const row = picture.rows[index];
    const current = index === currentRow(picture);
    if (current) markCurrent(pen, style, place);
    const ink = current ? '#000000' : style.number;
    write(pen, String(index + 1), { ...place.number, size: 50, ink, maxWidth: 56 });
    if (current && draft) {
      const picked = place.slots[draft.slot ?? -1];
      if (picked) markPicked(pen, picked);
      // A little smaller than pegs that are played, to stay inside the marks.
      drawPegs(pen, picture, draft.row, place.slots, 88);
    } else drawPegs(pen, picture, row?.guess ?? '', place.slots);
    // An empty tray beside a row that is not played would read as a score of nothing.
    if (!row) return;
    drawKeyTray(pen, theme, place.tray, 12);
    place.keys.forEach((key, at) => {
      withOrigin(pen, key, layout.keyWidth / 100, () => drawKey(pen, keyAt(at, row.score)));
    });
  });

  if (well && revealed !== null) drawPegs(pen, picture, revealed, well.slots);
  else if (well) drawShield(pen, style, well);
  return canvas;
}
