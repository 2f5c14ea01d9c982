import { fillDisc, ORIGIN, type Pen } from './pen.js';

export type KeyColour = 'black' | 'white';

// A white rim would make the black key read as a hollow white one on a dark background.
const KEY_COLOURS = {
  black: { face: '#000000', rim: '#b9bcc4' },
  white: { face: '#ffffff', rim: '#17181b' },
} as const;

/** A key peg 100 wide, centred on the origin. It has no letter and no colour, unlike a code peg. */
export function drawKey(pen: Pen, colour: KeyColour, rimWidth: number): void {
  const { face, rim } = KEY_COLOURS[colour];
  fillDisc(pen, ORIGIN, 50, rim);
  fillDisc(pen, ORIGIN, 50 - rimWidth, face);
}
