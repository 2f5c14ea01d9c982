import { pegsInPlay } from '../../../engine/code.js';
import type { Shape } from '../../../engine/rules.js';
import { everyCopy, everyPlace, linkOf, ofColour, possible, type Rule, sure } from './claims.js';
import { isOpen } from './known.js';

/** What follows from what is known, with no row. */
export function boardRules(shape: Shape): Rule[] {
  const [copies, places] = [everyCopy(shape), everyPlace(shape)];
  const colours = pegsInPlay(shape.colours).map((peg) => ({
    peg,
    copies: ofColour(copies, peg),
    places: ofColour(places, peg),
  }));

  const lastColour: Rule = (known) => {
    const has = places.filter(({ slot, peg }) => known.slots[slot] === 1 << peg);
    const used = shape.repeats ? [] : sure(known, places);
    return linkOf(known, [], { kind: 'last-colour', used }, { has });
  };
  const lastSlots: Rule = (known) => {
    const fixed = colours.flatMap((colour) => {
      const left = possible(known, colour.places);
      const isFixed = left.length === known.min[colour.peg];
      return isFixed && left.some((place) => isOpen(known, place)) ? left : [];
    });
    return linkOf(known, [], { kind: 'last-slots', claims: fixed }, { has: fixed });
  };
  const codeFull: Rule = (known) => {
    const claims = sure(known, copies);
    if (claims.length !== shape.pegs) return undefined;
    return linkOf(known, [], { kind: 'code-full', claims }, { lacks: copies });
  };
  const noSlot: Rule = (known) => {
    const lacks = colours.flatMap((colour) =>
      colour.copies.slice(possible(known, colour.places).length),
    );
    if (!lacks.some((copy) => isOpen(known, copy))) return undefined;
    const [claims, filled] = [possible(known, places), sure(known, places)];
    return linkOf(known, [], { kind: 'no-slot', claims, filled }, { lacks });
  };
  const codeNeeds: Rule = (known) => {
    const claims = possible(known, copies);
    if (claims.length !== shape.pegs) return undefined;
    return linkOf(known, [], { kind: 'code-needs', claims }, { has: claims });
  };
  return [lastColour, lastSlots, codeFull, noSlot, codeNeeds];
}
