import { COLOUR_PEGS, COLOURS, type Colour } from '../code.js';

/** Each colour's circle, squares and hearts, without U+FE0F. */
const SHAPES: Readonly<Record<Colour, string>> = {
  1: '🔴🟥❤♥',
  2: '🟡🟨💛',
  3: '🟢🟩💚',
  4: '🔵🟦💙',
  5: '⚪⬜◻◽▫🤍',
  6: '⚫⬛◼◾▪🖤',
  7: '🟠🟧🧡',
  8: '🟣🟪💜',
};

export const PEG_BY_EMOJI: ReadonlyMap<string, Colour> = new Map(
  COLOUR_PEGS.flatMap((peg) => Array.from(SHAPES[peg], (emoji) => [emoji, peg] as const)),
);

const KEYCAPS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const SQUARE_SIZES = ['large', 'medium', 'medium_small', 'small'];

function shortCodesOf(peg: Colour): string[] {
  const { name } = COLOURS[peg];
  return [
    `${name}_circle`,
    `${name}_square`,
    `${name}_heart`,
    `large_${name}_circle`,
    `large_${name}_square`,
    ...SQUARE_SIZES.map((size) => `${name}_${size}_square`),
    ...(name === 'red' ? ['heart', 'hearts'] : []),
    ...KEYCAPS.slice(peg - 1, peg),
  ];
}

export const PEG_BY_SHORT_CODE: ReadonlyMap<string, Colour> = new Map(
  COLOUR_PEGS.flatMap((peg) => shortCodesOf(peg).map((name) => [name, peg] as const)),
);
