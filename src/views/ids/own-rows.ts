import { MOST_OWN_ROWS, type OwnRows } from '../../engine/riddle.js';
import { findRulesFault, type Shape } from '../../engine/rules.js';
import type { Row } from '../../engine/score.js';
import type { Field } from './fields.js';

/**
 * A board's shape as three characters: its pegs, its colours in hexadecimal, and 1 if they may
 * repeat.
 */
export const shape: Field<Shape> = {
  make: ({ pegs, colours, repeats }) => `${pegs}${colours.toString(16)}${Number(repeats)}`,
  parse(text) {
    if (!/^\d[\da][01]$/.test(text)) return undefined;
    const [pegs = 0, colours = 0, repeats] = [...text].map((each) => Number.parseInt(each, 16));
    const parsed = { pegs, colours, repeats: repeats === 1 };
    return findRulesFault({ ...parsed, guesses: 1 }) ? undefined : parsed;
  },
};

// In their stored form, twelve rows of six pegs would overflow a custom id. So each row's guess and
// two counts (0 to 6) are packed into one number, which is written in base 36.
const COUNTS = 7;
const ROW_LENGTH = 5;
const ROWS = new RegExp(`^(?:[\\da-z]{${ROW_LENGTH}}){1,${MOST_OWN_ROWS}}$`);

function makeRow({ guess, score }: Row): string {
  const number = (Number(guess.replaceAll('a', '0')) * COUNTS + score.black) * COUNTS + score.white;
  return number.toString(36).padStart(ROW_LENGTH, '0');
}

function parseRow(text: string, pegs: number): Row {
  const number = Number.parseInt(text, 36);
  const digits = String(Math.floor(number / COUNTS ** 2)).padStart(pegs, '0');
  const score = { black: Math.floor(number / COUNTS) % COUNTS, white: number % COUNTS };
  return { guess: digits.replaceAll('0', 'a'), score };
}

/** A player's own rows with their board. Public buttons hold this form, so it must not change. */
export const ownRows: Field<OwnRows> = {
  make: (own) => `${shape.make(own.shape)}.${own.clues.map(makeRow).join('')}`,
  parse(text) {
    const [board = '', rows = '', extra] = text.split('.');
    const parsed = shape.parse(board);
    if (!parsed || extra !== undefined || !ROWS.test(rows)) return undefined;
    const each = rows.match(new RegExp(`.{${ROW_LENGTH}}`, 'g')) ?? [];
    return { shape: parsed, clues: each.map((row) => parseRow(row, parsed.pegs)) };
  },
};
