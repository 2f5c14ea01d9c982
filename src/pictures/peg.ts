import { Path2D } from '@napi-rs/canvas';
import { COLOURS, type Peg } from '../engine/code.js';
import { outlineOf } from './outlines.js';
import { coloursOf } from './paints.js';
import { drawPattern } from './patterns.js';
import { fillDisc, ORIGIN, type Pen, write } from './pen.js';
import type { DrawnTheme, PegStyle } from './types.js';

const FACE_RADIUS = 40;

/** Light from the upper left, with a shine too small to take contrast from the rim or the letter. */
function drawGloss(pen: Pen, letterY: number): void {
  const shade = pen.createRadialGradient(-8, -10, 30, -8, -10, 58);
  shade.addColorStop(0, '#00000000');
  shade.addColorStop(1, '#0000001c');
  fillDisc(pen, ORIGIN, 60, shade);
  const y = letterY - 18;
  const shine = pen.createRadialGradient(-21, y, 2, -21, y, 13);
  shine.addColorStop(0, '#ffffffc8');
  shine.addColorStop(0.4, '#ffffff40');
  shine.addColorStop(1, '#ffffff00');
  fillDisc(pen, ORIGIN, 60, shine);
}

/** A code peg 100 wide, centred on the origin. */
export function drawPeg(pen: Pen, theme: DrawnTheme, peg: Peg, style: PegStyle = {}): void {
  const { paint = COLOURS[peg].name, pattern = 'plain' } = style;
  const { face, rim, ink, isPale } = coloursOf(theme, paint);
  const { path, letterSize, letterY, letterWidth } = outlineOf(theme, peg);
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
  if (theme !== 'high-contrast') drawGloss(pen, letterY);
  const textStyle = { x: 0, y: letterY, ink, maxWidth: letterWidth };
  write(
    pen,
    COLOURS[peg].letter,
    pattern === 'plain'
      ? { ...textStyle, size: letterSize }
      : { ...textStyle, size: Math.round(letterSize * 0.9), halo: face },
  );
  pen.restore();
}
