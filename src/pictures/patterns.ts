import { fillDisc, type Pen } from './pen.js';
import type { Pattern } from './types.js';

// The lines are far enough apart to show on a peg 22 pixels wide.
const STEPS = [-50, -30, -10, 10, 30, 50];

function bars(pen: Pen, thickness: number): void {
  for (const x of STEPS) pen.fillRect(x - thickness / 2, -60, thickness, 120);
}

function strokeEach(pen: Pen, places: readonly number[], trace: (place: number) => void): void {
  pen.lineWidth = 7;
  for (const place of places) {
    pen.beginPath();
    trace(place);
    pen.stroke();
  }
}

const DRAWINGS: Readonly<Record<Pattern, (pen: Pen) => void>> = {
  plain: () => {},
  stripes: (pen) => {
    pen.rotate(Math.PI / 4);
    bars(pen, 9);
  },
  bars: (pen) => bars(pen, 9),
  dots: (pen) => {
    for (let dot = 0; dot < 10; dot++) {
      const angle = (dot * Math.PI) / 5;
      fillDisc(pen, { x: 31 * Math.sin(angle), y: 31 * Math.cos(angle) }, 6, pen.fillStyle);
    }
  },
  checks: (pen) => {
    for (let x = -40; x < 40; x += 20) {
      for (let y = -40; y < 40; y += 20) if ((x + y) % 40 === 0) pen.fillRect(x, y, 20, 20);
    }
  },
  grid: (pen) => {
    bars(pen, 5);
    pen.rotate(Math.PI / 2);
    bars(pen, 5);
  },
  rings: (pen) => strokeEach(pen, [16, 31, 46], (radius) => pen.arc(0, 0, radius, 0, 2 * Math.PI)),
  waves: (pen) =>
    strokeEach(pen, STEPS, (y) => {
      for (let x = -44; x <= 44; x += 2) pen.lineTo(x, y + 4 * Math.cos(x / 4.5));
    }),
};

/** Covers a peg's face, to which the pen must be clipped. */
export function drawPattern(pen: Pen, pattern: Pattern, ink: string): void {
  pen.save();
  pen.globalAlpha = 0.5;
  pen.fillStyle = ink;
  pen.strokeStyle = ink;
  DRAWINGS[pattern](pen);
  pen.restore();
}
