import { Path2D } from '@napi-rs/canvas';
import { COLOURS, type Colour } from '../engine/code.js';
import { digitOutline, outlineOf, type PegOutline } from './outlines.js';
import { coloursOf } from './paints.js';
import { drawPattern } from './patterns.js';
import { type Pen, write } from './pen.js';
import type { DrawnTheme, PegStyle } from './types.js';

const FACE_RADIUS = 40;

/**
 * Draws a shadow at the lower right. A highlight would blend into a white letter at small sizes.
 */
function drawShade(pen: Pen): void {
  pen.beginPath();
  pen.rect(-50, -50, 100, 100);
  pen.moveTo(37, -5);
  pen.arc(-4, -5, 41, 0, 2 * Math.PI);
  pen.fillStyle = '#00000018';
  pen.fill('evenodd');
}

/** A code peg 100 wide, centred on the origin. */
export function drawPeg(pen: Pen, theme: DrawnTheme, peg: Colour, style: PegStyle = {}): void {
  const { name, letter } = COLOURS[peg];
  const { paint = name, pattern = 'plain' } = style;
  drawFace(pen, theme, letter, outlineOf(theme, peg), { paint, pattern });
}

/** A digit on a plain ground, as wide as a peg. */
export function drawDigit(pen: Pen, theme: DrawnTheme, digit: string): void {
  drawFace(pen, theme, digit, digitOutline(theme), { paint: 'white', pattern: 'plain' });
}

function drawFace(
  pen: Pen,
  theme: DrawnTheme,
  letter: string,
  { path, letterSize, letterY, letterWidth }: PegOutline,
  { paint, pattern }: Required<PegStyle>,
): void {
  const { face, rim, ink, isPale } = coloursOf(theme, paint);
  const outline = new Path2D(path);

  pen.save();
  // A dark rim melts into a dark background, so it is the thinner and leaves more of the face.
  const rimWidth = isPale ? 6 : 8;
  const scale = 49.8 / (FACE_RADIUS + rimWidth);
  pen.scale(scale, scale);
  pen.lineJoin = 'round';
  pen.strokeStyle = rim;
  pen.lineWidth = 2 * rimWidth;
  pen.stroke(outline);
  pen.fillStyle = face;
  pen.fill(outline);
  pen.clip(outline);
  drawPattern(pen, pattern, ink);
  if (theme === 'classic') drawShade(pen);
  const textStyle = { x: 0, y: letterY, ink, maxWidth: letterWidth };
  write(
    pen,
    letter,
    pattern === 'plain'
      ? { ...textStyle, size: letterSize }
      : { ...textStyle, size: Math.round(letterSize * 0.9), halo: face },
  );
  pen.restore();
}
