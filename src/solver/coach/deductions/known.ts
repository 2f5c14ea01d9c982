import { type Peg, pegsInPlay } from '../../../engine/code.js';
import type { Shape } from '../../../engine/rules.js';
import type { Claim, Conclusion, Fact, Settled } from './types.js';

export interface Known {
  /** For each slot, a bit for each colour that is not ruled out there. */
  readonly slots: readonly number[];
  /** For each slot, its colour once that has been said, and until then 0. */
  readonly placed: readonly number[];
  /** By colour, how often it can stand in the code. */
  readonly min: readonly number[];
  readonly max: readonly number[];
}

export function countOf<Item>(items: readonly Item[], item: Item): number {
  return items.reduce((count, other) => count + Number(other === item), 0);
}

export function coloursOf(known: Known): Peg[] {
  return pegsInPlay(known.min.length - 1);
}

export function isTrue(known: Known, claim: Claim): boolean {
  return 'slot' in claim
    ? known.placed[claim.slot] === claim.peg
    : claim.nth <= (known.min[claim.peg] as number);
}

export function isPossible(known: Known, claim: Claim): boolean {
  return 'slot' in claim
    ? ((known.slots[claim.slot] as number) & (1 << claim.peg)) !== 0
    : claim.nth <= (known.max[claim.peg] as number);
}

export function isOpen(known: Known, claim: Claim): boolean {
  return isPossible(known, claim) && !isTrue(known, claim);
}

export function isSolved(known: Known): boolean {
  return !known.placed.includes(0);
}

/** Only a false supposition can lead here. */
export function isAbsurd({ slots, min, max }: Known): boolean {
  return slots.includes(0) || min.some((least, peg) => least > (max[peg] as number));
}

/**
 * Adds a conclusion, and what goes without saying: a placed peg is in the code, and a colour whose
 * pegs are all placed stands nowhere else.
 */
export function learn(known: Known, { has, lacks }: Conclusion): Known {
  const slots = [...known.slots];
  const placed = [...known.placed];
  const min = [...known.min];
  const max = [...known.max];
  for (const claim of has) {
    if ('slot' in claim) {
      placed[claim.slot] = claim.peg;
      slots[claim.slot] = (slots[claim.slot] as number) & (1 << claim.peg);
    } else min[claim.peg] = Math.max(min[claim.peg] as number, claim.nth);
  }
  for (const claim of lacks) {
    if ('slot' in claim) slots[claim.slot] = (slots[claim.slot] as number) & ~(1 << claim.peg);
    else max[claim.peg] = Math.min(max[claim.peg] as number, claim.nth - 1);
  }
  for (let peg = 1; peg < min.length; peg++) {
    const settled = countOf(placed, peg);
    min[peg] = Math.max(min[peg] as number, settled);
    if (max[peg] !== settled) continue;
    for (let slot = 0; slot < slots.length; slot++) {
      if (placed[slot] !== peg) slots[slot] = (slots[slot] as number) & ~(1 << peg);
    }
  }
  return { slots, placed, min, max };
}

export function settledIn(known: Known): Settled {
  return {
    placed: known.placed.flatMap((peg, slot) => (peg === 0 ? [] : { peg: peg as Peg, slot })),
    usedUp: coloursOf(known).filter((peg) => known.max[peg] === countOf(known.placed, peg)),
  };
}

export function conclusionOf(facts: readonly Fact[]): Conclusion {
  const claimOf = (fact: Fact): Claim =>
    'slot' in fact
      ? { peg: fact.peg, slot: fact.slot }
      : { peg: fact.peg, nth: fact.kind === 'in' ? fact.count : 1 };
  return {
    has: facts.filter(({ kind }) => kind === 'in' || kind === 'is').map(claimOf),
    lacks: facts.filter(({ kind }) => kind === 'out' || kind === 'not').map(claimOf),
  };
}

/** That the code lacks such a claim is only a bound on a count, and no help in choosing a guess. */
export function isLaterCopy(claim: Claim): boolean {
  return 'nth' in claim && claim.nth > 1;
}

export function factsOf({ has, lacks }: Conclusion): Fact[] {
  return [
    ...has.map(
      (claim): Fact =>
        'slot' in claim
          ? { kind: 'is', slot: claim.slot, peg: claim.peg }
          : { kind: 'in', peg: claim.peg, count: claim.nth },
    ),
    ...lacks
      .filter((claim) => !isLaterCopy(claim))
      .map(
        (claim): Fact =>
          'slot' in claim
            ? { kind: 'not', slot: claim.slot, peg: claim.peg }
            : { kind: 'out', peg: claim.peg },
      ),
  ];
}

export function knownFrom({ pegs, colours, repeats }: Shape, facts: readonly Fact[]): Known {
  const nothing = {
    slots: Array<number>(pegs).fill((2 << colours) - 2),
    placed: Array<number>(pegs).fill(0),
    min: Array<number>(colours + 1).fill(0),
    max: Array<number>(colours + 1).fill(repeats ? pegs : 1),
  };
  return learn(nothing, conclusionOf(facts));
}

export function isNew(known: Known, fact: Fact): boolean {
  const { has, lacks } = conclusionOf([fact]);
  return [...has, ...lacks].some((claim) => isOpen(known, claim));
}
