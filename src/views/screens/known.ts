import { type Peg, pegsInPlay } from '../../engine/code.js';
import type { Shape } from '../../engine/rules.js';
import type { Joint } from '../../i18n/joining.js';
import type { Certain, Fact } from '../../play/outcomes/coach.js';
import type { Look } from '../kit/look.js';
import { colourWithEmoji } from '../kit/marks.js';

function names(look: Look, pegs: readonly Peg[], joint: Joint): string {
  return look.t.list(
    pegs.map((peg) => colourWithEmoji(look, peg)),
    joint,
  );
}

function countLines(look: Look, { repeats }: Shape, counts: Certain['counts']): string[] {
  const { t } = look;
  const absent = counts.filter(({ max }) => max === 0).map(({ peg }) => peg);
  const counted = counts.filter(({ min, max }) => repeats && (min > 1 || (min === 1 && max === 1)));
  const present = counts.filter((count) => count.min > 0 && !counted.includes(count));
  const pegs = present.map(({ peg }) => peg);
  return [
    ...(absent.length > 0 ? [t('hint.absent', { colours: names(look, absent, 'and') })] : []),
    ...(pegs.length > 0 ? [t('hint.present', { colours: names(look, pegs, 'and') })] : []),
    ...counted.map(({ peg, min, max }) =>
      t(min === max ? 'hint.exactly' : 'hint.atLeast', {
        colour: colourWithEmoji(look, peg),
        count: min,
      }),
    ),
  ];
}

/** For each slot, what it can be or what it cannot, whichever is shorter. */
function slotLines(
  look: Look,
  { slots, counts }: Certain,
  isNamed: (slot: number) => boolean,
): string[] {
  const inPlay = counts.filter(({ max }) => max > 0).map(({ peg }) => peg);
  return slots.flatMap((pegs, index) => {
    const slot = index + 1;
    const barred = inPlay.filter((peg) => !pegs.includes(peg));
    if (pegs.length === 1 ? isNamed(index) : pegs.length <= barred.length) {
      return look.t('hint.slotIs', { slot, colours: names(look, pegs, 'or') });
    }
    if (barred.length === 0) return [];
    return look.t('hint.slotIsNot', { slot, colours: names(look, barred, 'or') });
  });
}

/** All that holds for every code that fits the rows. */
export function certainLines(look: Look, shape: Shape, certain: Certain): string[] {
  return [...countLines(look, shape, certain.counts), ...slotLines(look, certain, () => true)];
}

/**
 * The facts that steps have shown, in the same words as `certainLines`. It draws no conclusion from
 * them, as that would give away a step that is still to come.
 */
export function shownLines(look: Look, shape: Shape, facts: readonly Fact[]): string[] {
  if (facts.length === 0) return [];
  const pegs = pegsInPlay(shape.colours);
  const isOut = (peg: Peg): boolean =>
    facts.some((fact) => fact.kind === 'out' && fact.peg === peg);
  const said = (kind: 'is' | 'not', slot: number, peg: Peg): boolean =>
    facts.some((fact) => fact.kind === kind && fact.slot === slot && fact.peg === peg);
  const placed = Array.from({ length: shape.pegs }, (_, slot) =>
    pegs.find((peg) => said('is', slot, peg)),
  );
  const slots = placed.map((named, slot) =>
    named ? [named] : pegs.filter((peg) => !isOut(peg) && !said('not', slot, peg)),
  );
  const counts = pegs.map((peg) => {
    const least = Math.max(
      ...facts.map((fact) => (fact.kind === 'in' && fact.peg === peg ? fact.count : 0)),
    );
    // Once its slots are named, nobody needs telling that a colour is in the code.
    const min = least > placed.filter((named) => named === peg).length ? least : 0;
    return { peg, min, max: isOut(peg) ? 0 : Infinity };
  });
  return [
    look.t('known.title'),
    ...countLines(look, shape, counts),
    ...slotLines(look, { slots, counts }, (slot) => placed[slot] !== undefined),
  ];
}
