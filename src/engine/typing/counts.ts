import type { Peg } from '../code.js';

/** A peg, and the way that it was typed. */
export interface TypedPeg {
  readonly peg: Peg;
  readonly form: 'name' | 'letter' | 'digit' | 'emoji';
}

/**
 * Reads each digit as a count of the peg after it. Returns nothing if a digit has no peg to count.
 */
function expand(row: readonly TypedPeg[]): Peg[] | undefined {
  const pegs: Peg[] = [];
  let count: number | undefined;
  for (const { peg, form } of row) {
    if (form === 'digit' && count) return undefined;
    if (form !== 'digit') pegs.push(...Array<Peg>(count ?? 1).fill(peg));
    count = form === 'digit' ? peg : undefined;
  }
  return count ? undefined : pegs;
}

/**
 * The full row that "2 red 2 blue" or "red*2 blue*2" would be, if its digits are counts. Someone
 * who counts types every colour the same way, so "red 2 G ⚫" is not read like this.
 */
export function asCounts(row: readonly TypedPeg[], width: number): Peg[] | undefined {
  const forms = new Set(row.map(({ form }) => form));
  if (forms.size !== 2 || !forms.has('digit')) return undefined;
  return [expand(row), expand(row.toReversed())?.toReversed()].find(
    (pegs) => pegs?.length === width,
  );
}
