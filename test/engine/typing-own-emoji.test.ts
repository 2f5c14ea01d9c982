import { expect, test } from 'vitest';
import { OWN_EMOJI } from '../../src/bot/own-emoji.js';
import { COLOUR_PEGS } from '../../src/engine/code.js';
import { readGuess } from '../../src/engine/typing/read-guess.js';
import { DRAWN_THEMES, emojiName } from '../../src/pictures/types.js';

const colours = Object.fromEntries(COLOUR_PEGS.map((peg) => [peg, []]));
const read = (typed, pegs = 4, emoji = OWN_EMOJI) =>
  readGuess(typed, { pegs, colours: 8, repeats: true }, { colours, and: [], emoji });

test.each(DRAWN_THEMES)('pegs of %s read in a guess, by their names', (theme) => {
  const names = COLOUR_PEGS.map((peg) => emojiName(theme, peg));
  for (const write of [(name) => `<:${name}:1400000000000000000>`, (name) => `:${name}:`]) {
    expect(read(names.slice(0, 4).map(write).join('')).code).toBe('1234');
    expect(read(names.slice(4).map(write).join(' ')).code).toBe('5678');
  }
});

test.each([
  'red:green:blue:white',
  ':red:green:blue:white:',
  'gr:red:blue:white',
  'gr:red:blue',
  'gr:red:ye:gr',
  'r:green:b:w',
])('the colons of %s are still punctuation', (typed) => {
  for (const pegs of [3, 4, 5]) expect(read(typed, pegs)).toEqual(read(typed, pegs, new Map()));
});
