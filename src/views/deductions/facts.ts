import type { Peg } from '../../engine/code.js';
import type { Deduction } from '../../play/outcomes/coach.js';
import type { Look } from '../kit/look.js';
import { colourText } from '../kit/marks.js';

type Fact = Deduction['fact'];
type Places = Extract<Fact, { places: unknown }>['places'];
type Supposition = Extract<Deduction['argument'], { kind: 'suppose' }>['supposed'];

/** Each colour once, with how many there are of it. */
export function pegsText(look: Look, pegs: readonly Peg[], joint: 'and' | 'or' = 'and'): string {
  const items = [...new Set(pegs)].map((peg) => {
    const count = pegs.filter((other) => other === peg).length;
    return count > 1 ? `${colourText(look, peg)}\u00a0×${count}` : colourText(look, peg);
  });
  return look.t.list(items, joint);
}

/** Rows or slots, by index. */
export function numbersText({ t }: Look, indices: readonly number[]): string {
  return t.list(
    indices.toSorted((a, b) => a - b).map((index) => t('fact.number', { number: index + 1 })),
  );
}

export function whereText(look: Look, slots: readonly number[]): string {
  return look.t(slots.length > 1 ? 'fact.inSlots' : 'fact.inSlot', {
    slots: numbersText(look, slots),
  });
}

/** Slots of which the same is said share a clause. */
function placesText(look: Look, kind: 'placed' | 'barred', places: Places): string {
  const slotsByColours = new Map<string, number[]>();
  for (const slot of new Set(places.map((place) => place.slot).sort())) {
    const pegs = places.filter((place) => place.slot === slot).map(({ peg }) => peg);
    const colours = pegsText(look, pegs, 'or');
    slotsByColours.set(colours, [...(slotsByColours.get(colours) ?? []), slot]);
  }
  const clauses = [...slotsByColours].map(([colours, slots]) =>
    look.t(slots.length > 1 ? `fact.${kind}Many` : `fact.${kind}`, {
      slots: numbersText(look, slots),
      colours,
    }),
  );
  // Clauses that hold lists of their own would run together if they were joined as one more.
  const plain = places.length === clauses.length;
  return plain ? look.t.list(clauses) : clauses.join(look.t('fact.semicolon'));
}

/** A clause, to follow "So" or "Suppose". */
export function factText(look: Look, fact: Fact | Supposition): string {
  const { t } = look;
  switch (fact.kind) {
    case 'slot':
      return placesText(
        look,
        'placed',
        fact.pegs.map((peg) => ({ slot: fact.slot, peg })),
      );
    case 'placed':
    case 'barred':
      return placesText(look, fact.kind, fact.places);
    case 'absent':
      return t('fact.absent', { pegs: pegsText(look, fact.pegs, 'or') });
    case 'holds':
    case 'made-of':
      return t(`fact.${fact.kind}`, { pegs: pegsText(look, fact.pegs) });
    case 'each-at-most':
      return t('fact.each-at-most', { pegs: pegsText(look, fact.pegs), count: fact.count });
    default: {
      const { kind, peg, count } = fact;
      if (count === 0) return factText(look, { kind: 'absent', pegs: [peg] });
      if (kind === 'at-least' && count === 1) return factText(look, { kind: 'holds', pegs: [peg] });
      return t(`fact.${kind}`, { colour: colourText(look, peg), count });
    }
  }
}
