export const PEGS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
/** A colour or a digit, by its number. On a board of digits, peg 10 is the digit 0. */
export type Peg = (typeof PEGS)[number];

/**
 * A row of pegs, one hexadecimal digit each, such as `'1234'` or `'a123'`. Secret codes and
 * guesses are both codes. Players never see this form: `lettersOf` gives theirs.
 */
export type Code = string;

export const COLOURS = {
  1: { name: 'red', letter: 'R', emoji: '🔴' },
  2: { name: 'yellow', letter: 'Y', emoji: '🟡' },
  3: { name: 'green', letter: 'G', emoji: '🟢' },
  4: { name: 'blue', letter: 'B', emoji: '🔵' },
  5: { name: 'white', letter: 'W', emoji: '⚪' },
  6: { name: 'black', letter: 'K', emoji: '⚫' },
  7: { name: 'orange', letter: 'O', emoji: '🟠' },
  8: { name: 'purple', letter: 'P', emoji: '🟣' },
} as const satisfies Partial<Record<Peg, object>>;

/** A peg that has a colour. Pegs 9 and 10 have none, and appear only as digits. */
export type Colour = keyof typeof COLOURS;
export const isColour = (peg: Peg): peg is Colour => peg in COLOURS;
export const COLOUR_PEGS: readonly Colour[] = PEGS.filter(isColour);

export function pegsOf(code: Code): Peg[] {
  return code.split('').map((digit) => Number.parseInt(digit, 16) as Peg);
}

export function codeOf(pegs: readonly number[]): Code {
  return pegs.map((peg) => peg.toString(16)).join('');
}

export function pegsInPlay(colours: number): Peg[] {
  return PEGS.slice(0, colours);
}

export function repeatedPeg(code: Code): Peg | undefined {
  return pegsOf(code).find((peg, slot, pegs) => pegs.indexOf(peg) < slot);
}
