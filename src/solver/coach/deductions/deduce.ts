import { candidates } from '../../../engine/candidates.js';
import { pegsInPlay } from '../../../engine/code.js';
import { type Codes, unpack } from '../../../engine/packed.js';
import type { Grade } from '../../../engine/riddle.js';
import type { Shape } from '../../../engine/rules.js';
import type { Deduced, Position } from '../../types.js';
import { findCertainties } from '../certainties.js';
import { conclusionOf, isNew, isSolved, type Known, knownFrom, learn } from './known.js';
import { directPlan, type Plan, rulesFor } from './steps.js';
import { supposingPlan } from './suppose.js';
import type { Deduction, Fact } from './types.js';

const FEW_CODES = 6;

/** The facts that are true of all these codes. */
function certainFacts(shape: Shape, codes: Codes): Fact[] {
  const { slots, counts } = findCertainties(shape, codes);
  const ofColours = counts.flatMap(({ peg, min, max }): Fact[] =>
    max === 0
      ? [{ kind: 'out', peg }]
      : Array.from({ length: min }, (_, index) => ({ kind: 'in', peg, count: index + 1 })),
  );
  const ofSlots = slots.flatMap((open, slot) =>
    pegsInPlay(shape.colours).flatMap((peg): Fact[] => {
      if (!open.includes(peg)) return [{ kind: 'not', slot, peg }];
      return open.length === 1 ? [{ kind: 'is', slot, peg }] : [];
    }),
  );
  return [...ofColours, ...ofSlots];
}

export function knownAfter(known: Known, { facts }: Deduction): Known {
  return learn(known, conclusionOf(facts));
}

/** One easiest step after another, for as long as reasoning of this grade finds any. */
export function* deductions(
  position: Position,
  shown: readonly Fact[] = [],
  hardest: Grade = 'fiendish',
): Generator<{ step: Deduction; plan: Plan; known: Known }> {
  const { shape, rows } = position;
  const rules = rulesFor(position, hardest);
  let certain: Fact[] | undefined;
  let known = knownFrom(shape, shown);
  while (!isSolved(known)) {
    let plan = directPlan(rules, known);
    if (!plan && hardest === 'fiendish') {
      certain ??= certainFacts(shape, candidates(shape, rows));
      const unsaid = certain.filter((fact) => isNew(known, fact));
      plan = supposingPlan(position, rules, known, unsaid);
    }
    const step = plan?.(known);
    if (!plan || !step) return;
    known = knownAfter(known, step);
    yield { step, plan, known };
  }
}

/** The easiest step that goes on from the facts already shown. */
export function findDeduction(position: Position, shown: readonly Fact[]): Deduced {
  const { shape, rows } = position;
  const codes = candidates(shape, rows);
  const [first, second] = codes.length > 0 ? deductions(position, shown) : [];
  const known = first?.known ?? knownFrom(shape, shown);
  const hasEnded = !second && codes.length > 0 && !isSolved(known);
  return {
    kind: 'deduced',
    deduction: first?.step ?? null,
    more: second !== undefined,
    stopsShort: hasEnded && certainFacts(shape, codes).some((fact) => isNew(known, fact)),
    remaining: codes.length,
    codes: codes.length <= FEW_CODES ? codes.map(unpack) : [],
  };
}
