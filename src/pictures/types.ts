import { COLOUR_PEGS, COLOURS, type Code, type Peg } from '../engine/code.js';
import type { Row } from '../engine/score.js';

export const DRAWN_THEMES = ['classic', 'symbols', 'high-contrast'] as const;
export type DrawnTheme = (typeof DRAWN_THEMES)[number];

export const PAINTS = [
  'red',
  'yellow',
  'green',
  'blue',
  'white',
  'black',
  'orange',
  'purple',
  'pink',
  'cyan',
  'brown',
  'grey',
] as const;
export type Paint = (typeof PAINTS)[number];

export const PATTERNS = [
  'plain',
  'stripes',
  'bars',
  'dots',
  'checks',
  'grid',
  'rings',
  'waves',
] as const;
export type Pattern = (typeof PATTERNS)[number];

/** A player's changes to one peg. Its letter, and its shape in the theme, stay. */
export interface PegStyle {
  readonly paint?: Paint;
  readonly pattern?: Pattern;
}
export type PegStyles = Readonly<Partial<Record<Peg, PegStyle>>>;

export interface BoardPicture {
  readonly kind: 'board';
  readonly theme: DrawnTheme;
  readonly size: 'small' | 'large';
  readonly styles: PegStyles;
  readonly pegs: number;
  /** How many rows may be played. */
  readonly guesses: number;
  readonly rows: readonly Row[];
  /** How many rows were given, as in a riddle. The one after them is drawn as the answer. */
  readonly clues?: number;
  /** Null keeps the code hidden. */
  readonly revealed: Code | null;
  /** The row being built, with 0 for an empty slot, and the index of the slot that is picked. */
  readonly draft?: { readonly row: string; readonly slot: number | null };
  /** How many colours are in play. Given that, they are drawn above the rows in `styles`. */
  readonly colours?: number;
  /** Given on a board of digits, where each row has its score in writing and no tray of keys. */
  readonly digits?: { readonly scores: readonly string[] };
}

export interface ChartPicture {
  readonly kind: 'chart';
  /** Wins in 1, 2, 3… guesses. */
  readonly wins: readonly number[];
  readonly losses: number;
}

/** Pictures hold only digits and Latin letters, which is all that their font has. */
export type Picture = BoardPicture | ChartPicture;

export interface Painter {
  /** A PNG. Rejects when the queue is full, the drawing is late or a worker fails. */
  paint(picture: Picture): Promise<Buffer>;
  close(): Promise<void>;
}

/** Everything that has an emoji. `no-key` is an empty place in a row's tray of keys. */
export const MARKS = [...COLOUR_PEGS, 'black-key', 'white-key', 'no-key', 'empty-slot'] as const;
export type Mark = (typeof MARKS)[number];

const MARK_WORDS = {
  'black-key': 'black_key',
  'white-key': 'white_key',
  'no-key': 'no_key',
  'empty-slot': 'empty',
} as const;

/**
 * The name of an application emoji, and of its file in assets/emoji. A screen reader speaks it, so
 * the themes differ by an underscore alone, where a letter or digit would be heard as a peg or a
 * count. It is short because a board of 144 emoji shares a message's 6000 characters.
 */
export function emojiName(theme: DrawnTheme, mark: Mark): string {
  const word = typeof mark === 'number' ? COLOURS[mark].name : MARK_WORDS[mark];
  return { classic: word, symbols: `${word}_`, 'high-contrast': `_${word}` }[theme];
}
