import { type Peg, pegsInPlay } from '../../../engine/code.js';
import type { Shape } from '../../../engine/rules.js';
import type { Conclusion, Known } from './types.js';

export function countOf(pegs: readonly (Peg | null)[], peg: Peg): number {
  return pegs.reduce<number>((count, other) => count + Number(other === peg), 0);
}

export function repeated(peg: Peg, count: number): Peg[] {
  return Array.from({ length: count }, () => peg);
}

/** The default order compares text, and would put peg 10 before peg 2. */
export function inOrder(pegs: readonly Peg[]): Peg[] {
  return pegs.toSorted((a, b) => a - b);
}

export function boundsOf(known: Known, peg: Peg): Known['counts'][number] {
  return known.counts[peg - 1] as Known['counts'][number];
}

export function nothingKnown({ pegs, colours, repeats }: Shape): Known {
  return {
    slots: Array.from({ length: pegs }, () => pegsInPlay(colours)),
    placed: Array.from({ length: pegs }, () => null),
    counts: pegsInPlay(colours).map((peg) => ({ peg, min: 0, max: repeats ? pegs : 1 })),
  };
}

export function isSolved(known: Known): boolean {
  return !known.placed.includes(null);
}

function boundsIn(fact: Conclusion, peg: Peg): [min: number, max: number] {
  if ('places' in fact) return [0, Infinity];
  if ('pegs' in fact) {
    const count = countOf(fact.pegs, peg);
    if (fact.kind === 'each-at-most') return [0, count > 0 ? fact.count : Infinity];
    if (fact.kind === 'absent') return [0, count > 0 ? 0 : Infinity];
    return [count, fact.kind === 'made-of' ? count : Infinity];
  }
  if (fact.peg !== peg) return [0, Infinity];
  return [
    fact.kind === 'at-most' ? 0 : fact.count,
    fact.kind === 'at-least' ? Infinity : fact.count,
  ];
}

/**
 * Adds a fact, and what goes without saying: a placed peg is in the code, a colour stands no more
 * often than there is room for, and a colour whose pegs are all placed stands nowhere else.
 */
export function learn(known: Known, fact: Conclusion): Known {
  const places = 'places' in fact ? fact.places : [];
  const placed = known.placed.map((peg, slot) =>
    fact.kind === 'placed' ? (places.find((place) => place.slot === slot)?.peg ?? peg) : peg,
  );
  const open = known.slots.map((pegs, slot) =>
    pegs.filter((peg) =>
      placed[slot]
        ? peg === placed[slot]
        : !places.some((place) => place.slot === slot && place.peg === peg),
    ),
  );
  const stated = known.counts.map(({ peg, min, max }) => {
    const [least, most] = boundsIn(fact, peg);
    return { peg, min: Math.max(min, least, countOf(placed, peg)), max: Math.min(max, most) };
  });
  // That the code has no room left at all is worth a step of its own.
  const room = Math.max(
    1,
    stated.reduce((left, { min }) => left - min, placed.length),
  );
  const counts = stated.map(({ peg, min, max }) => ({
    peg,
    min,
    max: Math.min(max, min + room, open.filter((pegs) => pegs.includes(peg)).length),
  }));
  const spent = counts.filter(({ peg, max }) => max === countOf(placed, peg)).map(({ peg }) => peg);
  const slots = open.map((pegs, slot) =>
    placed[slot] ? pegs : pegs.filter((peg) => !spent.includes(peg)),
  );
  return { slots, placed, counts };
}

/** A new bound on a colour, as a person would put it. */
export function atMost(known: Known, peg: Peg, count: number): Conclusion {
  if (count === 0) return { kind: 'absent', pegs: [peg] };
  return { kind: count === boundsOf(known, peg).min ? 'exactly' : 'at-most', peg, count };
}

export function atLeast(peg: Peg, count: number): Conclusion {
  return { kind: 'at-least', peg, count };
}
