import { isDeepStrictEqual } from 'node:util';
import type { Grade } from '../../../engine/riddle.js';
import type { Position } from '../../types.js';
import { argue, explore, follow, type Goal, withoutSpareRules } from './chain.js';
import { type Rule, readRows } from './claims.js';
import { clashOfCodes, clashWithRow } from './clash.js';
import { conclusionOf, factsOf, isLaterCopy, isOpen, type Known, learn } from './known.js';
import { boardRules } from './no-row.js';
import { oneRowRules } from './one-row.js';
import { twoRowRules } from './two-rows.js';
import type { Clash, Deduction, Fact, Link } from './types.js';

const MOST_BOUNDS = 2;
/** Between a supposition and its clash. Two listed codes take as long to read as one link. */
const MOST_LINKS = 4;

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

function stepOf(facts: Fact[], links: Link[], supposition: Deduction['supposition']): Deduction {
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
    return argued && stepOf(facts, [...argued.links, argued.end], null);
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
    .sort((a, b) => a.bounds.length - b.bounds.length);
  return best && direct(best.bounds, best.last);
}

export function isNew(known: Known, fact: Fact): boolean {
  const { has, lacks } = conclusionOf([fact]);
  return [...has, ...lacks].some((claim) => isOpen(known, claim));
}

function oppositeOf(fact: Fact): ReturnType<typeof conclusionOf> {
  const { has, lacks } = conclusionOf([fact]);
  return { has: lacks, lacks: has };
}

function bySupposing(fact: Fact, rules: readonly Rule[], goal: Goal<Clash>): Plan {
  const supposed = oppositeOf(fact);
  return (known) => {
    const argued = isNew(known, fact) ? argue(learn(known, supposed), rules, goal) : undefined;
    return argued && stepOf([fact], argued.links, { supposed, clash: argued.end });
  };
}

function listedIn({ supposition }: Deduction): number {
  return supposition?.clash.kind === 'codes' ? supposition.clash.codes.length : 0;
}

/** Roughly the lines to read. A fact that says little must be that much easier to be worth a step. */
function effortOf(step: Deduction): number {
  const { facts, links } = step;
  const reading = links.reduce((sum, { rows }) => sum + 1 + rows.length ** 2 / 4, listedIn(step));
  return reading + { is: 0, out: 0.3, in: 0.6, not: 1.5 }[(facts[0] as Fact).kind];
}

/** The easiest argument that the opposite of one of these facts, all true and new, is impossible. */
export function supposingPlan(
  position: Position,
  rules: readonly Rule[],
  known: Known,
  facts: readonly Fact[],
): Plan | undefined {
  const readings = readRows(position);
  const goals: Goal<Clash>[] = [
    (supposed) => clashWithRow(readings, supposed),
    (supposed) => clashOfCodes(position.rows, supposed),
  ];
  for (const rounds of [1, MOST_LINKS]) {
    const found = facts.flatMap((fact) => {
      const start = learn(known, oppositeOf(fact));
      return goals.flatMap((goal) => {
        const explored = explore(start, rules, rounds, goal);
        if (!goal(explored.known)) return [];
        const needed = withoutSpareRules(start, explored.used, goal);
        if (needed.length > MOST_LINKS) return [];
        const plan = bySupposing(fact, needed, goal);
        const step = plan(known) as Deduction;
        return step.links.length + listedIn(step) / 2 > MOST_LINKS
          ? []
          : { plan, effort: effortOf(step) };
      });
    });
    const [best] = found.sort((a, b) => a.effort - b.effort);
    if (best) return best.plan;
  }
  return undefined;
}
