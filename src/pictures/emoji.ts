import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { drawKey, drawKeyTray } from './key.js';
import { drawPeg } from './peg.js';
import { fillDisc, ORIGIN, type Pen, withOrigin } from './pen.js';
import type { DrawnTheme, Mark } from './types.js';

const SIDE = 128;
/** A key's tile spans the full width, to join its neighbours, but leaves a gap above and below. */
const TILE = { x: -50, y: -43.75, width: 100, height: 87.5 };

/** A broken ring, so that it is taken for neither a peg nor a key. */
function drawEmptySlot(pen: Pen, theme: DrawnTheme): void {
  const radius = 36;
  const step = (2 * Math.PI * radius) / 8;
  fillDisc(pen, ORIGIN, radius, '#84848422');
  pen.strokeStyle = '#848484';
  pen.lineWidth = theme === 'high-contrast' ? 12 : 9;
  pen.setLineDash([step * 0.6, step * 0.4]);
  pen.stroke();
}

export function drawEmoji(theme: DrawnTheme, mark: Mark): Canvas {
  const canvas = createCanvas(SIDE, SIDE);
  const pen = canvas.getContext('2d');
  withOrigin(pen, { x: SIDE / 2, y: SIDE / 2 }, SIDE / 100, () => {
    if (typeof mark === 'number') drawPeg(pen, theme, mark);
    else if (mark === 'empty-slot') drawEmptySlot(pen, theme);
    else {
      drawKeyTray(pen, theme, TILE, 0);
      withOrigin(pen, ORIGIN, theme === 'high-contrast' ? 0.68 : 0.62, () => drawKey(pen, mark));
    }
  });
  return canvas;
}
