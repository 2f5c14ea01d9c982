import type { Position } from '../../types.js';
import { argue, explore, type Goal, withoutSpareRules } from './chain.js';
import { type Rule, readRows } from './claims.js';
import { clashOfCodes, clashWithRow } from './clash.js';
import { isPlain, sentencesOf } from './effort.js';
import { conclusionOf, isNew, type Known, learn, settledIn } from './known.js';
import { type Plan, rulesFor, stepOf } from './steps.js';
import type { Clash, Conclusion, Deduction, Fact } from './types.js';

/** Between a supposition and its clash. */
const MOST_LINKS = 4;
/** The colours that one step tries in a slot. */
const MOST_CASES = 3;

function oppositeOf(fact: Fact): Conclusion {
  const { has, lacks } = conclusionOf([fact]);
  return { has: lacks, lacks: has };
}

function bySupposing(fact: Fact, rules: readonly Rule[], goal: Goal<Clash>): Plan {
  const supposed = oppositeOf(fact);
  return (known) => {
    const start = learn(known, supposed);
    const argued = isNew(known, fact) ? argue(start, rules, goal) : undefined;
    if (!argued) return undefined;
    const { links, end: clash } = argued;
    const settled = Array.from({ length: links.length + 1 }, (_, count) =>
      settledIn(links.slice(0, count).reduce(learn, start)),
    );
    const step = stepOf([fact], links, { supposed, settled, clash, alike: [] });
    return isPlain(step) ? step : undefined;
  };
}

/** Cases share a step if they try the same slot, and clash at once with one row in the same way. */
function outlineOf({ facts: [fact], links, supposition }: Deduction): string | undefined {
  if (fact?.kind !== 'not' || links.length > 0) return undefined;
  if (!supposition || supposition.clash.kind === 'codes') return undefined;
  const { kind, row, of } = supposition.clash;
  return String([fact.slot, kind, row, of]);
}

/** The first plan's step, with the facts of those others that share its argument. */
function together([first, ...others]: readonly Plan[]): Plan {
  return (known) => {
    const step = first?.(known);
    const outline = step && outlineOf(step);
    if (!outline || !step.supposition) return step;
    const alike = others
      .flatMap((plan) => plan(known) ?? [])
      .filter((other) => outlineOf(other) === outline)
      .slice(0, MOST_CASES - 1);
    const facts = [step, ...alike].flatMap((each) => each.facts);
    return { ...step, facts, supposition: { ...step.supposition, alike } };
  };
}

/** A fact that says little must be that much easier to be worth a step. */
function effortOf(step: Deduction): number {
  return sentencesOf(step) + { is: 0, out: 0.6, in: 1.2, not: 3.5 }[(step.facts[0] as Fact).kind];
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
        const step = bySupposing(fact, needed, goal)(known);
        return step ? { fact, needed, goal, effort: effortOf(step) } : [];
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
