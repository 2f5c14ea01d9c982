import { type Canvas, createCanvas, Path2D } from '@napi-rs/canvas';
import { codeOf, isColour, type Peg, pegsInPlay, pegsOf } from '../engine/code.js';
import type { Score } from '../engine/score.js';
import { ALL_DIGITS, letterOf } from '../engine/symbols.js';
import { BOARD_STYLES, type BoardStyle, drawFrame, drawHole, drawShield } from './frame.js';
import { drawKey, drawKeyTray, type KeyMark } from './key.js';
import { currentRow, layOut, PEG_WIDTH, type RowLayout } from './layout.js';
import { drawDigit, drawPeg } from './peg.js';
import { fillBox, inset, type Pen, type Point, withOrigin, write } from './pen.js';
import type { BoardPicture, DrawnTheme } from './types.js';

/** `row` is a code or a draft. A slot for which it has no peg is drawn as a hole. */
function drawPegs(
  pen: Pen,
  { theme, styles, digits }: BoardPicture,
  row: string,
  slots: readonly Point[],
  width = PEG_WIDTH,
): void {
  if (row.length > slots.length)
    throw new Error(`A row of ${row.length} pegs does not fit ${slots.length} slots.`);
  const pegs = pegsOf(row);
  const draw = (peg: Peg): void =>
    !digits && isColour(peg)
      ? drawPeg(pen, theme, peg, styles[peg])
      : drawDigit(pen, theme, letterOf(ALL_DIGITS, peg));
  slots.forEach((slot, index) => {
    const peg = pegs[index];
    if (peg) withOrigin(pen, slot, width / 100, () => draw(peg));
    else drawHole(pen, BOARD_STYLES[theme], slot);
  });
}

function keyAt(index: number, { black, white }: Score): KeyMark {
  if (index < black) return 'black-key';
  return index < black + white ? 'white-key' : 'no-key';
}

function drawKeys(
  pen: Pen,
  theme: DrawnTheme,
  place: RowLayout,
  width: number,
  score: Score,
): void {
  drawKeyTray(pen, theme, place.tray, 12);
  place.keys.forEach((key, at) => {
    withOrigin(pen, key, width / 100, () => drawKey(pen, keyAt(at, score)));
  });
}

function writeScore(pen: Pen, { number }: BoardStyle, { tray }: RowLayout, score: string): void {
  const centre = { x: tray.x + tray.width / 2, y: tray.y + tray.height / 2 };
  write(pen, score, { ...centre, size: 64, ink: number, maxWidth: tray.width });
}

/** Marks the current row with a frame and a tab, which can be seen without colour vision. */
function markCurrent(pen: Pen, { marker }: BoardStyle, { lane, number }: RowLayout): void {
  fillBox(pen, inset(lane, 1), 14, '#ffffff14');
  pen.strokeStyle = marker;
  pen.lineWidth = 4;
  pen.stroke();
  fillBox(pen, { ...lane, width: 2 * (number.x - lane.x) - 4 }, [14, 0, 0, 14], marker);
}

/** A tick or a cross. They are strokes, since the font has neither. */
function markAnswer(pen: Pen, { number }: RowLayout, isRight: boolean): void {
  withOrigin(pen, number, 1, () => {
    pen.strokeStyle = '#000000';
    pen.lineWidth = 9;
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    pen.stroke(new Path2D(isRight ? 'M-20 2L-8 16L16 -16' : 'M-18 -16L14 16M14 -16L-18 16'));
  });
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
  drawPegs(pen, picture, codeOf(pegsInPlay(picture.colours ?? 0)), palette.pegs, palette.pegWidth);

  layout.rows.forEach((place, index) => {
    const row = picture.rows[index];
    const current = index === currentRow(picture);
    const isAnswer = index === picture.clues;
    if (current || isAnswer) markCurrent(pen, style, place);
    const ink = current ? '#000000' : style.number;
    if (isAnswer && row) markAnswer(pen, place, row.score.black === picture.pegs);
    else
      write(pen, isAnswer ? '?' : String(index + 1), {
        ...place.number,
        size: 50,
        ink,
        maxWidth: 56,
      });
    if (current && draft) {
      const picked = place.slots[draft.slot ?? -1];
      if (picked) markPicked(pen, picked);
      // A draft's pegs are a little smaller than played ones, so that they fit inside the markers.
      drawPegs(pen, picture, draft.row, place.slots, 88);
    } else drawPegs(pen, picture, row?.guess ?? '', place.slots);
    // An empty tray beside a row that is not played would read as a score of nothing.
    if (!row || isAnswer) return;
    const written = picture.digits?.scores[index];
    if (written) writeScore(pen, style, place, written);
    else drawKeys(pen, theme, place, layout.keyWidth, row.score);
  });

  if (well && revealed !== null) drawPegs(pen, picture, revealed, well.slots);
  else if (well) drawShield(pen, style, well);
  return canvas;
}
