import { type Peg, pegsOf } from '../../../engine/code.js';
import type { Row } from '../../../engine/score.js';
import { atLeast, atMost, boundsOf, countOf, inOrder, repeated } from './known.js';
import type { Conclusion, Known, Place } from './types.js';

/** A colour's `nth` peg in a row, which earns a key if the code has that many of the colour. */
export interface Copy {
  readonly peg: Peg;
  readonly nth: number;
}

/** A row makes claims about the code, and its score says how many of them are true. */
export interface Claims<Claim> {
  readonly total: number;
  /** Those known to be true. */
  readonly sure: readonly Claim[];
  /** Those not yet known to be true or false. */
  readonly open: readonly Claim[];
  /** How many of the open ones are true. */
  readonly left: number;
}

/** A row, read in the light of what is known. */
export interface Reading extends Row {
  readonly index: number;
  readonly pegs: readonly Peg[];
  readonly colours: readonly Peg[];
  readonly blacks: Claims<Place>;
  readonly keys: Claims<Copy>;
  /** The pegs of the code that earn the row no key. */
  readonly missed: Claims<Copy>;
}

function claimsOf<Claim>(
  total: number,
  possible: readonly Claim[],
  isSure: (claim: Claim) => boolean,
): Claims<Claim> {
  const sure = possible.filter(isSure);
  const open = possible.filter((claim) => !isSure(claim));
  return { total, sure, open, left: total - sure.length };
}

export function readRows(known: Known, rows: readonly Row[]): Reading[] {
  const copies = known.counts.flatMap(({ peg, max }) =>
    Array.from({ length: max }, (_, index) => ({ peg, nth: index + 1 })),
  );
  const isHeld = ({ peg, nth }: Copy): boolean => nth <= boundsOf(known, peg).min;
  return rows.map(({ guess, score }, index) => {
    const pegs = pegsOf(guess);
    const keys = score.black + score.white;
    const inRow = ({ peg, nth }: Copy): boolean => nth <= countOf(pegs, peg);
    const places = pegs
      .map((peg, slot) => ({ slot, peg }))
      .filter(({ slot, peg }) => known.slots[slot]?.includes(peg));
    return {
      guess,
      score,
      index,
      pegs,
      colours: [...new Set(pegs)],
      blacks: claimsOf(score.black, places, ({ slot, peg }) => known.placed[slot] === peg),
      keys: claimsOf(keys, copies.filter(inRow), isHeld),
      missed: claimsOf(
        pegs.length - keys,
        copies.filter((copy) => !inRow(copy)),
        isHeld,
      ),
    };
  });
}

export function possible<Claim>({ sure, open }: Claims<Claim>): Claim[] {
  return [...sure, ...open];
}

export function pegsIn(claims: readonly { readonly peg: Peg }[]): Peg[] {
  return inOrder(claims.map(({ peg }) => peg));
}

export function slotsIn(places: readonly Place[]): number[] {
  return places.map(({ slot }) => slot).sort();
}

export function ofColour<Claim extends { readonly peg: Peg }>(
  claims: readonly Claim[],
  peg: Peg,
): Claim[] {
  return claims.filter((claim) => claim.peg === peg);
}

function byColour(copies: readonly Copy[]): [Peg, number[]][] {
  return [...new Set(pegsIn(copies))].map((peg) => [
    peg,
    ofColour(copies, peg).map(({ nth }) => nth),
  ]);
}

/** What it means that these copies, at least one, are all in the code. */
export function allHeld(copies: readonly Copy[]): Conclusion {
  const pegs = byColour(copies).flatMap(([peg, nths]) => repeated(peg, Math.max(...nths)));
  const first = pegs[0] as Peg;
  return pegs.every((peg) => peg === first) ? atLeast(first, pegs.length) : { kind: 'holds', pegs };
}

/** What it means that none of these copies is in the code, in facts of one sentence each. */
export function noneHeld(known: Known, copies: readonly Copy[]): Conclusion[] {
  const limits = byColour(copies).map(([peg, nths]) => ({ peg, most: Math.min(...nths) - 1 }));
  const absent = pegsIn(limits.filter(({ most }) => most === 0));
  const bounded = limits
    .filter(({ most }) => most > 0)
    .map(({ peg, most }) => atMost(known, peg, most));
  return absent.length > 0 ? [{ kind: 'absent', pegs: absent }, ...bounded] : bounded;
}
