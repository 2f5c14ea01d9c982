import { COLOUR_PEGS, type Peg } from '../../engine/code.js';
import { PAINTS, PATTERNS, type PegStyle, type PegStyles } from '../../pictures/types.js';

// Peg styles are stored as two characters for each peg: the index of its paint in PAINTS and of its
// pattern in PATTERNS, or "-" for the theme's own. So those lists may only be added to at the end.
const UNSET = '-';

export function parsePegStyles(text: string): PegStyles {
  const at = (index: number): number => Number.parseInt(text[index] ?? UNSET, 36);
  const styleOf = (peg: Peg): PegStyle => {
    const paint = PAINTS[at(peg * 2 - 2)];
    const pattern = PATTERNS[at(peg * 2 - 1)];
    return { ...(paint && { paint }), ...(pattern && { pattern }) };
  };
  return Object.fromEntries(COLOUR_PEGS.map((peg) => [peg, styleOf(peg)]));
}

export function makePegStyles(styles: PegStyles): string {
  const digit = (index: number): string => (index < 0 ? UNSET : index.toString(36));
  return COLOUR_PEGS.map((peg) => {
    const { paint, pattern } = styles[peg] ?? {};
    return (
      digit(paint ? PAINTS.indexOf(paint) : -1) + digit(pattern ? PATTERNS.indexOf(pattern) : -1)
    );
  })
    .join('')
    .replace(/-+$/, '');
}
