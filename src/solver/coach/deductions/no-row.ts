import { atLeast, countOf, repeated } from './known.js';
import type { Finding, Known } from './types.js';

/** What follows from the facts so far, with no row. */
export function* fromFacts({ slots, placed, counts }: Known): Generator<Finding> {
  for (const [slot, [peg, another]] of slots.entries()) {
    if (!peg || another || placed[slot]) continue;
    yield {
      rows: [],
      argument: { kind: 'last-colour', slot },
      fact: { kind: 'placed', places: [{ slot, peg }] },
    };
  }
  const pegs = counts.flatMap(({ peg, min }) => repeated(peg, min));
  if (pegs.length === slots.length && counts.some(({ min, max }) => max > min)) {
    yield { rows: [], argument: { kind: 'code-full' }, fact: { kind: 'made-of', pegs } };
  }
  for (const { peg, min } of counts) {
    const places = slots.flatMap((open, slot) =>
      open.includes(peg) && !placed[slot] ? { slot, peg } : [],
    );
    if (places.length === 0 || places.length !== min - countOf(placed, peg)) continue;
    const all = slots.flatMap((open, slot) => (open.includes(peg) ? slot : []));
    yield {
      rows: [],
      argument: { kind: 'last-slots', pegs: repeated(peg, min), slots: all },
      fact: { kind: 'placed', places },
    };
  }
  const most = counts.reduce((sum, { max }) => sum + max, 0);
  for (const { peg, min, max } of counts) {
    const others = most - max;
    if (slots.length - others <= min) continue;
    yield {
      rows: [],
      argument: { kind: 'slots-left', peg, others },
      fact: atLeast(peg, slots.length - others),
    };
  }
}
