import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { type Code, pegsOf } from '../engine/code.js';
import type { Score } from '../engine/score.js';
import { drawKey } from './key.js';
import { currentRow, KEY_WIDTH, layOut, PEG_WIDTH, type RowLayout } from './layout.js';
import { drawPeg } from './peg.js';
import {
  type Box,
  fillBox,
  fillDisc,
  inset,
  type Pen,
  type Point,
  withOrigin,
  write,
} from './pen.js';
import { BOARD_STYLES, type BoardStyle, drawHole, drawShield, drawTray } from './tray.js';
import type { BoardPicture } from './types.js';

function drawCode(pen: Pen, picture: BoardPicture, code: Code, slots: readonly Point[]): void {
  pegsOf(code).forEach((peg, index) => {
    const slot = slots[index];
    if (!slot) throw new Error(`A row of ${code.length} pegs does not fit ${slots.length} slots.`);
    withOrigin(pen, slot, PEG_WIDTH / 100, () =>
      drawPeg(pen, picture.theme, peg, picture.styles[peg]),
    );
  });
}

/** The number of keys of one colour, on a tile of that colour. */
function drawCount(pen: Pen, tile: Box, colour: 'black' | 'white', count: number): void {
  const [face, ink] = colour === 'black' ? ['#000000', '#ffffff'] : ['#ffffff', '#000000'];
  fillBox(pen, tile, 12, '#a4a4a4');
  fillBox(pen, inset(tile, 2.5), 10, face);
  const centre = { x: tile.x + tile.width / 2, y: tile.y + tile.height / 2 };
  write(pen, String(count), { ...centre, size: 62, ink });
}

function drawKeys(pen: Pen, picture: BoardPicture, place: RowLayout, score?: Score): void {
  const { plate, well } = BOARD_STYLES[picture.theme];
  const { black, white } = score ?? { black: 0, white: 0 };
  fillBox(pen, place.plate, 16, score ? plate : `${plate}70`);
  place.keys.forEach((hole, index) => {
    const colour = index < black ? 'black' : 'white';
    // An empty hole is faint and tiny, or it would be counted as a black key.
    if (index >= black + white) fillDisc(pen, hole, 7, `${well}70`);
    else withOrigin(pen, hole, KEY_WIDTH / 100, () => drawKey(pen, `${colour}-key`));
  });
  if (!score) return;
  drawCount(pen, place.counts.black, 'black', black);
  drawCount(pen, place.counts.white, 'white', white);
}

/** A frame, a tab under the number and an arrow: three signs that need no colour vision. */
function markCurrent(pen: Pen, { marker }: BoardStyle, { lane, number, counts }: RowLayout): void {
  fillBox(pen, lane, 14, '#ffffff18');
  pen.strokeStyle = marker;
  pen.lineWidth = 6;
  pen.stroke();
  fillBox(pen, { ...lane, width: 2 * (number.x - lane.x) }, [14, 0, 0, 14], marker);
  const { x } = counts.white;
  pen.beginPath();
  pen.moveTo(x - 28, number.y);
  pen.lineTo(x + 20, number.y - 27);
  pen.lineTo(x + 20, number.y + 27);
  pen.fill();
}

export function drawBoard(picture: BoardPicture): Canvas {
  const layout = layOut(picture);
  const { scale, tray } = layout;
  const style = BOARD_STYLES[picture.theme];
  const canvas = createCanvas(Math.ceil(tray.width * scale), Math.ceil(tray.height * scale));
  const pen = canvas.getContext('2d');
  pen.scale(scale, scale);
  drawTray(pen, style, layout);

  layout.rows.forEach((place, index) => {
    const row = picture.rows[index];
    const current = index === currentRow(picture);
    if (current) markCurrent(pen, style, place);
    const ink = current ? '#000000' : style.number;
    write(pen, String(index + 1), { ...place.number, size: 50, ink, maxWidth: 62 });
    if (row) drawCode(pen, picture, row.guess, place.slots);
    else for (const slot of place.slots) drawHole(pen, style, slot, 19);
    drawKeys(pen, picture, place, row?.score);
  });

  if (picture.revealed === null) drawShield(pen, style, layout);
  else drawCode(pen, picture, picture.revealed, layout.code);
  return canvas;
}
