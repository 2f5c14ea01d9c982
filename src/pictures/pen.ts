import { GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { packagePath } from '../package.js';

export type Pen = SKRSContext2D;
type Fill = Pen['fillStyle'];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

interface TextStyle extends Point {
  readonly size: number;
  readonly ink: string;
  /** A margin of this colour keeps a pattern away from the strokes. */
  readonly halo?: string;
  readonly maxWidth?: number;
}

const FAMILY = 'Mastermind Pegs';
const FONT_FILE = packagePath('assets', 'fonts', 'Lexend-Bold.ttf');
const CAP_HEIGHT = 0.7;

// Fonts belong to the process, so a worker may find this one left by the worker before it.
if (!GlobalFonts.has(FAMILY) && !GlobalFonts.registerFromPath(FONT_FILE, FAMILY)) {
  throw new Error(`The font ${FONT_FILE} is missing or damaged.`);
}

/** Text whose capitals and digits are centred on a point. */
export function write(pen: Pen, text: string, textStyle: TextStyle): void {
  const { x, y, size, ink, halo, maxWidth } = textStyle;
  const baseline = y + (size * CAP_HEIGHT) / 2;
  pen.font = `${size}px "${FAMILY}"`;
  pen.textAlign = 'center';
  if (halo) {
    pen.lineJoin = 'round';
    pen.lineWidth = size * 0.28;
    pen.strokeStyle = halo;
    pen.strokeText(text, x, baseline, maxWidth);
  }
  pen.fillStyle = ink;
  pen.fillText(text, x, baseline, maxWidth);
}

export const ORIGIN = { x: 0, y: 0 };

export function fillDisc(pen: Pen, { x, y }: Point, radius: number, fill: Fill): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

export function fillBox(pen: Pen, box: Box, radius: number | number[], fill: Fill): void {
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, box.height, radius);
  pen.fillStyle = fill;
  pen.fill();
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

/** Runs `draw` with the origin at `centre` and lengths multiplied by `scale`. */
export function withOrigin(pen: Pen, centre: Point, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(centre.x, centre.y);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}
