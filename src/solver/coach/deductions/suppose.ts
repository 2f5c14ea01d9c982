import type { Position } from '../../types.js';
import { argue, explore, type Goal, withoutSpareRules } from './chain.js';
import { type Rule, readRows } from './claims.js';
import { clashOfCodes, clashWithRow } from './clash.js';
import { conclusionOf, isNew, type Known, learn } from './known.js';
import { type Plan, rulesFor, stepOf } from './steps.js';
import type { Clash, Conclusion, Deduction, Fact } from './types.js';

/** Between a supposition and its clash. Two listed codes take as long to read as one link. */
const MOST_LINKS = 4;
/** A reader who is holding a supposition in mind can follow only so many comparisons of two rows. */
const MOST_COMPARISONS = 1;

function oppositeOf(fact: Fact): Conclusion {
  const { has, lacks } = conclusionOf([fact]);
  return { has: lacks, lacks: has };
}

function bySupposing(fact: Fact, rules: readonly Rule[], goal: Goal<Clash>): Plan {
  const supposed = oppositeOf(fact);
  return (known) => {
    const argued = isNew(known, fact) ? argue(learn(known, supposed), rules, goal) : undefined;
    return argued && stepOf([fact], argued.links, { supposed, clash: argued.end, alike: [] });
  };
}

/** What two arguments must have in common for "the same goes for" to stand for the second. */
function outlineOf({ links, supposition }: Deduction): string | undefined {
  if (!supposition || supposition.clash.kind === 'codes') return undefined;
  const { kind, row, of } = supposition.clash;
  const outline = links.map(({ reason, ...rest }) => [reason.kind, rest]);
  return JSON.stringify([kind, row, of, outline]);
}

/** The first plan's step, with the facts of those others that share its argument. */
function together([first, ...others]: readonly Plan[]): Plan {
  return (known) => {
    const step = first?.(known);
    const outline = step && outlineOf(step);
    if (!outline || !step.supposition?.supposed.has.length) return step;
    const alike = others
      .flatMap((plan) => plan(known) ?? [])
      .filter((other) => outlineOf(other) === outline);
    const facts = [step, ...alike].flatMap((each) => each.facts);
    return { ...step, facts, supposition: { ...step.supposition, alike } };
  };
}

function listedIn({ supposition }: Deduction): number {
  return supposition?.clash.kind === 'codes' ? supposition.clash.codes.length : 0;
}

function isTooLong(step: Deduction): boolean {
  const comparisons = step.links.filter(
    ({ rows, reason }) => rows.length === 2 && !['no-keys', 'no-blacks'].includes(reason.kind),
  );
  return (
    step.links.length + listedIn(step) / 2 > MOST_LINKS || comparisons.length > MOST_COMPARISONS
  );
}

/** Roughly the lines to read. A fact that says little must be that much easier to be worth a step. */
function effortOf(step: Deduction): number {
  const { facts, links } = step;
  const reading = links.reduce((sum, { rows }) => sum + 1 + rows.length ** 2 / 4, listedIn(step));
  // To see that a row can be missing too little, a reader has to go through every colour.
  const clash = step.supposition?.clash;
  const searching = clash?.kind === 'few' && clash.of === 'missing' ? 1.5 : 0;
  return reading + searching + { is: 0, out: 0.3, in: 0.6, not: 1.5 }[(facts[0] as Fact).kind];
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
  const plain = rulesFor(position, 'gentle');
  // The easiest rules can wander where a harder one would go straight to the clash.
  const searches = [
    [plain, 1],
    [plain, MOST_LINKS],
    [rules, 1],
    [rules, MOST_LINKS],
    [rules.toReversed(), MOST_LINKS],
  ] as const;
  for (const [order, rounds] of searches) {
    const found = facts.flatMap((fact) => {
      const start = learn(known, oppositeOf(fact));
      return goals.flatMap((goal) => {
        const explored = explore(start, order, rounds, goal);
        if (!goal(explored.known)) return [];
        const needed = withoutSpareRules(start, explored.used, goal);
        if (needed.length > MOST_LINKS) return [];
        const step = bySupposing(fact, needed, goal)(known) as Deduction;
        return isTooLong(step) ? [] : { fact, needed, goal, effort: effortOf(step) };
      });
    });
    const [best] = found.sort((a, b) => a.effort - b.effort);
    if (!best) continue;
    const others = facts.filter((fact) => fact !== best.fact && fact.kind === best.fact.kind);
    return together(
      [best.fact, ...others].map((fact) => bySupposing(fact, best.needed, best.goal)),
    );
  }
  return undefined;
}
