import type { Layout, Well } from './layout.js';
import { fillBox, fillDisc, inset, type Pen, type Point, write } from './pen.js';
import type { DrawnTheme } from './types.js';

/** The colours of a theme's board. They are flat, which keeps a PNG small. */
export interface BoardStyle {
  readonly edge: string;
  readonly frame: string;
  readonly lane: string;
  readonly well: string;
  readonly hole: string;
  /** The lit side of a hole or a groove. */
  readonly lip: string;
  readonly shield: string;
  readonly number: string;
  readonly marker: string;
}

export const BOARD_STYLES: Readonly<Record<DrawnTheme, BoardStyle>> = {
  classic: {
    edge: '#c8975f',
    frame: '#8a5a30',
    lane: '#482a15',
    well: '#27160a',
    hole: '#1d1007',
    lip: '#ffd9a640',
    shield: '#96632f',
    number: '#f6e3c5',
    marker: '#ffd24a',
  },
  symbols: {
    edge: '#93a3bd',
    frame: '#4d5c77',
    lane: '#1d2534',
    well: '#131924',
    hole: '#0e121b',
    lip: '#cfe0ff40',
    shield: '#5b6b88',
    number: '#e3ebf8',
    marker: '#ffd24a',
  },
  'high-contrast': {
    edge: '#ffffff',
    frame: '#000000',
    lane: '#000000',
    well: '#000000',
    hole: '#000000',
    lip: '#9a9a9a',
    shield: '#484848',
    number: '#ffffff',
    marker: '#ffee00',
  },
};

export function drawFrame(pen: Pen, style: BoardStyle, { board, rows, well }: Layout): void {
  fillBox(pen, board, 30, '#120c08');
  fillBox(pen, inset(board, 2), 28, style.edge);
  fillBox(pen, inset(board, 6), 24, style.frame);
  for (const { lane } of rows) {
    fillBox(pen, { ...lane, y: lane.y + 3, height: lane.height - 2 }, 14, style.lip);
    fillBox(pen, { ...lane, y: lane.y + 1, height: lane.height - 2 }, 14, style.lane);
  }
  if (!well) return;
  fillBox(pen, inset(well, -3), 17, style.edge);
  fillBox(pen, well, 14, style.well);
}

export function drawHole(pen: Pen, style: BoardStyle, { x, y }: Point): void {
  fillDisc(pen, { x, y: y + 1.5 }, 22, style.lip);
  fillDisc(pen, { x, y }, 19, style.hole);
}

export function drawShield(pen: Pen, style: BoardStyle, well: Well): void {
  fillBox(pen, well, 14, style.shield);
  for (const slot of well.slots) {
    fillDisc(pen, slot, 38, `${style.well}c0`);
    write(pen, '?', { ...slot, size: 56, ink: style.number });
  }
  const gripLeft = (well.slots.at(-1)?.x ?? well.x) + 84;
  for (let x = gripLeft; x < well.x + well.width - 34; x += 26) {
    const groove = { x, y: well.y + 28, width: 8, height: well.height - 56 };
    fillBox(pen, { ...groove, x: x + 3 }, 4, style.lip);
    fillBox(pen, groove, 4, `${style.well}90`);
  }
}
