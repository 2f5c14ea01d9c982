import { type Peg, pegsInPlay, pegsOf } from '../../../engine/code.js';
import type { Shape } from '../../../engine/rules.js';
import type { Position } from '../../types.js';
import { countOf, isOpen, isPossible, isTrue, type Known, learn } from './known.js';
import type { Claim, Copy, Counted, Link, Place, Reason } from './types.js';

/** One way to argue, on given rows. It gives a link wherever it shows something new. */
export type Rule = (known: Known) => Link | undefined;

/** A row makes claims about the code, and its score says how many of them are true. */
export interface Tally<Item = Claim> {
  readonly claims: readonly Item[];
  readonly total: number;
}

export interface Reading extends Record<Counted, Tally> {
  readonly index: number;
  readonly pegs: readonly Peg[];
  readonly colours: readonly Peg[];
  readonly blacks: Tally<Place>;
  readonly keys: Tally<Copy>;
  readonly missing: Tally<Copy>;
}

export function everyCopy({ pegs, colours, repeats }: Shape): Copy[] {
  return pegsInPlay(colours).flatMap((peg) =>
    Array.from({ length: repeats ? pegs : 1 }, (_, index) => ({ peg, nth: index + 1 })),
  );
}

export function everyPlace({ pegs, colours }: Shape): Place[] {
  return Array.from({ length: pegs }, (_, slot) =>
    pegsInPlay(colours).map((peg) => ({ peg, slot })),
  ).flat();
}

export function isInRow(pegs: readonly Peg[], claim: Claim): boolean {
  return 'slot' in claim ? pegs[claim.slot] === claim.peg : claim.nth <= countOf(pegs, claim.peg);
}

export function readRows({ shape, rows }: Position): Reading[] {
  const copies = everyCopy(shape);
  return rows.map(({ guess, score: { black, white } }, index) => {
    const pegs = pegsOf(guess);
    const colours = [...new Set(pegs)];
    const own = colours.flatMap((peg) => ofColour(copies, peg));
    return {
      index,
      pegs,
      colours,
      blacks: { claims: pegs.map((peg, slot) => ({ peg, slot })), total: black },
      keys: { claims: own.filter((copy) => isInRow(pegs, copy)), total: black + white },
      missing: {
        claims: copies.filter((copy) => !isInRow(pegs, copy)),
        total: pegs.length - black - white,
      },
    };
  });
}

export function ofColour<Item extends Claim>(claims: readonly Item[], peg: Peg): Item[] {
  return claims.filter((claim) => claim.peg === peg);
}

export function sure<Item extends Claim>(known: Known, claims: readonly Item[]): Item[] {
  return claims.filter((claim) => isTrue(known, claim));
}

export function possible<Item extends Claim>(known: Known, claims: readonly Item[]): Item[] {
  return claims.filter((claim) => isPossible(known, claim));
}

/** The known pegs that earn the row a key which cannot be black. */
export function sureWhites(known: Known, { keys, blacks }: Reading): Copy[] {
  const right = possible(known, blacks.claims);
  return sure(known, keys.claims).filter(({ peg, nth }) => nth > ofColour(right, peg).length);
}

function slotOf(claim: Claim): number {
  return 'slot' in claim ? claim.slot : -1;
}

function nthOf(claim: Claim): number {
  return 'nth' in claim ? claim.nth : 0;
}

/**
 * The claims that are not yet settled, each once. Of a colour's copies, only the one that says most
 * is kept: the highest that the code has (`sign` is 1), or the lowest that it lacks (-1).
 */
function news(known: Known, claims: readonly Claim[], sign: 1 | -1): Claim[] {
  const open = claims.filter((claim) => isOpen(known, claim));
  return open.filter(
    (claim) =>
      claim ===
      open
        .filter((other) => other.peg === claim.peg && slotOf(other) === slotOf(claim))
        .reduce((best, other) => (sign * nthOf(other) > sign * nthOf(best) ? other : best)),
  );
}

/** The link, unless all that it shows is known. */
export function linkOf(
  known: Known,
  rows: readonly Reading[],
  reason: Reason,
  { has = [], lacks = [] }: Partial<Link>,
): Link | undefined {
  const newlyHeld = news(known, has, 1);
  // That a slot is red says well enough that it is not blue.
  const after = newlyHeld.length > 0 ? learn(known, { has: newlyHeld, lacks: [] }) : known;
  const shown = { has: newlyHeld, lacks: news(after, lacks, -1) };
  if (shown.has.length + shown.lacks.length === 0) return undefined;
  return { rows: rows.map(({ index }) => index), reason, ...shown };
}
