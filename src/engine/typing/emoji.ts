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

/** Discord's names for the keycaps from 0 to 9. */
export const KEYCAP_NAMES = 'zero one two three four five six seven eight nine'.split(' ');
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
    ...KEYCAP_NAMES.slice(peg, peg + 1),
  ];
}

export const PEG_BY_SHORT_CODE: ReadonlyMap<string, Colour> = new Map(
  COLOUR_PEGS.flatMap((peg) => shortCodesOf(peg).map((name) => [name, peg] as const)),
);
