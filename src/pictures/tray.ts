import type { Layout } from './layout.js';
import { type Box, fillBox, fillDisc, inset, type Pen, type Point, write } from './pen.js';
import type { DrawnTheme } from './types.js';

/** The colours and texture of a theme's board. */
export interface BoardStyle {
  readonly edge: string;
  readonly frame: string;
  readonly lane: string;
  /** Under the keys: a middle tone, on which black shows as well as white. */
  readonly plate: string;
  readonly well: string;
  readonly hole: string;
  /** The lit side of a hole or a groove. */
  readonly lip: string;
  readonly shield: readonly [top: string, bottom: string];
  readonly number: string;
  readonly marker: string;
  readonly grained: boolean;
}

export const BOARD_STYLES: Readonly<Record<DrawnTheme, BoardStyle>> = {
  classic: {
    edge: '#c8975f',
    frame: '#8a5a30',
    lane: '#482a15',
    plate: '#a47446',
    well: '#27160a',
    hole: '#1d1007',
    lip: '#ffd9a640',
    shield: ['#b37c45', '#70451f'],
    number: '#f6e3c5',
    marker: '#ffd24a',
    grained: true,
  },
  symbols: {
    edge: '#93a3bd',
    frame: '#4d5c77',
    lane: '#1d2534',
    plate: '#73839e',
    well: '#131924',
    hole: '#0e121b',
    lip: '#cfe0ff40',
    shield: ['#7486a6', '#414e66'],
    number: '#e3ebf8',
    marker: '#ffd24a',
    grained: false,
  },
  'high-contrast': {
    edge: '#ffffff',
    frame: '#000000',
    lane: '#000000',
    plate: '#787878',
    well: '#000000',
    hole: '#000000',
    lip: '#9a9a9a',
    shield: ['#484848', '#484848'],
    number: '#ffffff',
    marker: '#ffee00',
    grained: false,
  },
};

function drawGrain(pen: Pen, { width, height }: Box): void {
  // Sines of unrelated periods look irregular, yet give the same board every time.
  for (let line = 0; line * 13 < width; line++) {
    pen.beginPath();
    for (let y = 0; y < height + 40; y += 40) {
      const sway = 9 * Math.sin(y / 210 + line * 0.23) + 3 * Math.sin(y / 83 + line * 1.7);
      pen.lineTo(line * 13 + 5 * Math.sin(line * 2.4) + sway, y);
    }
    pen.lineWidth = 3.5 + 2.5 * Math.sin(line * 1.1);
    pen.strokeStyle = line % 3 === 0 ? '#ffd9a60d' : '#1d100718';
    pen.stroke();
  }
}

export function drawTray(pen: Pen, style: BoardStyle, { tray, rows, shield }: Layout): void {
  fillBox(pen, tray, 36, '#120c08');
  fillBox(pen, inset(tray, 3), 33, style.edge);
  fillBox(pen, inset(tray, 8), 28, style.frame);
  for (const { lane } of rows) {
    fillBox(pen, { ...lane, y: lane.y + 3, height: lane.height - 2 }, 14, style.lip);
    fillBox(pen, { ...lane, y: lane.y + 1, height: lane.height - 3 }, 14, style.lane);
  }
  if (style.grained) {
    pen.save();
    pen.beginPath();
    pen.roundRect(8, 8, tray.width - 16, tray.height - 16, 28);
    pen.clip();
    drawGrain(pen, tray);
    pen.restore();
  }
  fillBox(pen, { ...shield, y: shield.y + 3 }, 16, style.lip);
  fillBox(pen, shield, 16, style.well);
}

export function drawHole(pen: Pen, style: BoardStyle, { x, y }: Point, radius: number): void {
  fillDisc(pen, { x, y: y + 1.5 }, radius + 3, style.lip);
  fillDisc(pen, { x, y }, radius, style.hole);
}

export function drawShield(pen: Pen, style: BoardStyle, { shield, code }: Layout): void {
  const hood = inset(shield, 4);
  const slope = pen.createLinearGradient(0, hood.y, 0, hood.y + hood.height);
  slope.addColorStop(0, style.shield[0]);
  slope.addColorStop(1, style.shield[1]);
  fillBox(pen, hood, [34, 34, 12, 12], style.edge);
  fillBox(pen, inset(hood, 4), [30, 30, 9, 9], slope);
  for (const slot of code) {
    fillDisc(pen, slot, 39, `${style.well}c0`);
    write(pen, '?', { ...slot, size: 60, ink: style.number });
  }
  const gripLeft = (code.at(-1)?.x ?? hood.x) + 84;
  for (let x = gripLeft; x < hood.x + hood.width - 34; x += 26) {
    const groove = { x, y: hood.y + 28, width: 8, height: hood.height - 56 };
    fillBox(pen, { ...groove, x: x + 3 }, 4, style.lip);
    fillBox(pen, groove, 4, `${style.well}90`);
  }
}
