import { isDeepStrictEqual } from 'node:util';
import type { Grade } from '../../../engine/riddle.js';
import type { Position } from '../../types.js';
import { argue, explore, follow, withoutSpareRules } from './chain.js';
import { type Rule, readRows } from './claims.js';
import { isPlain, sentencesOf } from './effort.js';
import { factsOf, isLaterCopy, type Known } from './known.js';
import { boardRules } from './no-row.js';
import { oneRowRules } from './one-row.js';
import { twoRowRules } from './two-rows.js';
import type { Deduction, Fact, Link } from './types.js';

const MOST_BOUNDS = 2;

/** An argument that can be made again from other knowledge, as long as it still holds and is needed. */
export type Plan = (known: Known) => Deduction | undefined;

export function rulesFor(position: Position, grade: Grade): Rule[] {
  const rows = readRows(position);
  return [
    ...boardRules(position.shape),
    ...oneRowRules(rows),
    ...(grade === 'gentle' ? [] : twoRowRules(rows)),
  ];
}

export function stepOf(
  facts: Fact[],
  links: Link[],
  supposition: Deduction['supposition'],
): Deduction {
  const clash = supposition?.clash;
  const clashing = !clash ? [] : clash.kind === 'codes' ? clash.codes : [clash];
  const rows = [...links.flatMap((link) => link.rows), ...clashing.map(({ row }) => row)];
  return { rows: [...new Set(rows)].sort((a, b) => a - b), facts, links, supposition };
}

/** The rule, concluding only facts or only bounds. */
function keeping(wanted: 'facts' | 'bounds', rule: Rule): Rule {
  return (known) => {
    const link = rule(known);
    if (!link) return undefined;
    const has = wanted === 'facts' ? link.has : [];
    const lacks = link.lacks.filter((claim) => isLaterCopy(claim) === (wanted === 'bounds'));
    return has.length + lacks.length > 0 ? { ...link, has, lacks } : undefined;
  };
}

function direct(bounds: readonly Rule[], last: Rule): Plan {
  return (known) => {
    const fullest = last(follow(known, bounds).known);
    if (!fullest) return undefined;
    // Facts that share the argument are one step, so no bound is dropped that would lose one.
    const facts = factsOf(fullest);
    const argued = argue(known, bounds, (bounded) => {
      const link = last(bounded);
      return link && isDeepStrictEqual(factsOf(link), facts) ? link : undefined;
    });
    const step = argued && stepOf(facts, [...argued.links, argued.end], null);
    return step && isPlain(step) ? step : undefined;
  };
}

/** The easiest argument that supposes nothing. */
export function directPlan(rules: readonly Rule[], known: Known): Plan | undefined {
  const ends = rules.map((rule) => keeping('facts', rule));
  const plain = ends.find((rule) => rule(known));
  if (plain) return direct([], plain);
  const bounding = rules.map((rule) => keeping('bounds', rule));
  const bounded = explore(known, bounding, MOST_BOUNDS, () => undefined);
  const [best] = ends
    .filter((last) => last(bounded.known))
    .map((last) => ({ last, bounds: withoutSpareRules(known, bounded.used, last) }))
    .filter(({ bounds }) => bounds.length <= MOST_BOUNDS)
    .flatMap(({ last, bounds }) => {
      const plan = direct(bounds, last);
      const step = plan(known);
      return step ? { plan, sentences: sentencesOf(step) } : [];
    })
    .sort((a, b) => a.sentences - b.sentences);
  return best?.plan;
}
