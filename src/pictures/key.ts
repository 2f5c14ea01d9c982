import { type Box, fillBox, fillDisc, ORIGIN, type Pen } from './pen.js';
import type { DrawnTheme } from './types.js';

export type KeyMark = 'black-key' | 'white-key' | 'no-key';

/** Middle tones, on which black shows as well as white. */
const GROUNDS: Readonly<Record<DrawnTheme, string>> = {
  classic: '#a87444',
  symbols: '#70819f',
  'high-contrast': '#787878',
};

/** The ground under keys. It is the same from left to right, so that tiles of it join up. */
export function drawKeyTray(pen: Pen, theme: DrawnTheme, box: Box, radius: number): void {
  fillBox(pen, box, radius, GROUNDS[theme]);
  if (theme === 'high-contrast') return;
  const height = box.height / 14;
  pen.save();
  pen.clip();
  fillBox(pen, { ...box, height }, 0, '#ffffff24');
  fillBox(pen, { ...box, y: box.y + box.height - height, height }, 0, '#00000024');
  pen.restore();
}

/** A key 100 wide, centred on the origin. It has no rim, which would make a ring of it. */
export function drawKey(pen: Pen, mark: KeyMark): void {
  // An empty place is faint and tiny, or it would be counted as a black key.
  if (mark === 'no-key') fillDisc(pen, ORIGIN, 15, '#00000048');
  else fillDisc(pen, ORIGIN, 50, mark === 'black-key' ? '#000000' : '#ffffff');
}
