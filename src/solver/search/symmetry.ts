import type { PackedCode } from '../../engine/packed.js';
import type { Shape } from '../../engine/rules.js';

/** A shuffle of slots, with a renaming of the colours played, that changes no guess so far. */
export interface Relabelling {
  /**
   * For each hexadecimal digit of the relabelled code, lowest first, the bit offset of the digit
   * that it is taken from.
   */
  readonly shifts: readonly number[];
  /** Each colour's new name, by peg. Zero for a colour that has not been played yet. */
  readonly colours: readonly number[];
}

/** What the guesses so far cannot tell apart. */
export interface Symmetry {
  /** A bit for each colour played, at its digit. The others are interchangeable. */
  readonly played: number;
  readonly relabellings: readonly Relabelling[];
}

function orderings(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    orderings(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

export function openingSymmetry({ pegs, colours: inPlay }: Shape): Symmetry {
  const colours = new Array<number>(inPlay + 1).fill(0);
  const [, ...shuffles] = orderings(Array.from({ length: pegs }, (_, slot) => 4 * slot));
  return { played: 0, relabellings: shuffles.map((shifts) => ({ shifts, colours })) };
}

export function symmetryAfter(symmetry: Symmetry, guess: PackedCode): Symmetry {
  let played = symmetry.played;
  for (let rest = guess; rest > 0; rest >>= 4) played |= 1 << (rest & 15);
  const relabellings: Relabelling[] = [];
  for (const relabelling of symmetry.relabellings) {
    const kept = extend(relabelling, symmetry.played, guess);
    if (kept) relabellings.push(kept);
  }
  return { played, relabellings };
}

/** Renames the guess's new colours so that it maps to itself, where that can be done. */
function extend(known: Relabelling, played: number, guess: PackedCode): Relabelling | undefined {
  const { shifts } = known;
  let colours = known.colours;
  let taken = played;
  for (let slot = 0; slot < shifts.length; slot++) {
    const from = (guess >> (shifts[slot] as number)) & 15;
    const to = (guess >> (4 * slot)) & 15;
    if (colours[from] === to) continue;
    if (colours[from] !== 0 || taken & (1 << to)) return undefined;
    colours = colours.with(from, to);
    taken |= 1 << to;
  }
  return { shifts, colours };
}
