import type { Rule } from './claims.js';
import { isAbsurd, type Known, learn } from './known.js';
import type { Claim, Conclusion, Link } from './types.js';

/** What a chain of links is for. It gives nothing until enough is known. */
export type Goal<End> = (known: Known) => End | undefined;

/** The links that some rules give in turn. `wanted` picks the claims that a link concludes. */
export function follow(
  start: Known,
  rules: readonly Rule[],
  wanted: (claim: Claim, at: number) => boolean = () => true,
): { links: Link[]; known: Known } {
  const links: Link[] = [];
  let known = start;
  for (const [at, rule] of rules.entries()) {
    const link = isAbsurd(known) ? undefined : rule(known);
    if (!link) continue;
    const has = link.has.filter((claim) => wanted(claim, at));
    const lacks = link.lacks.filter((claim) => wanted(claim, at));
    if (has.length + lacks.length === 0) continue;
    links.push({ ...link, has, lacks });
    known = learn(known, { has, lacks });
  }
  return { links, known };
}

/** The rules that show something, round by round, until the goal is reached. */
export function explore<End>(
  start: Known,
  rules: readonly Rule[],
  rounds: number,
  goal: Goal<End>,
): { used: Rule[]; known: Known } {
  const used: Rule[] = [];
  let known = start;
  if (goal(known)) return { used, known };
  for (let round = 0; round < rounds; round++) {
    for (const rule of rules.filter((each) => each(known))) {
      const link = rule(known);
      if (!link) continue;
      const next = learn(known, link);
      if (goal(next)) return { used: [...used, rule], known: next };
      if (isAbsurd(next)) continue;
      used.push(rule);
      known = next;
    }
  }
  return { used, known };
}

/** Works back from the goal, and drops each rule that it can do without. */
export function withoutSpareRules<End>(
  start: Known,
  all: readonly Rule[],
  goal: Goal<End>,
): Rule[] {
  let rules = [...all];
  for (let at = rules.length - 1; at >= 0; at--) {
    const fewer = rules.toSpliced(at, 1);
    if (goal(follow(start, fewer).known)) rules = fewer;
  }
  return rules;
}

function claimsIn({ has, lacks }: Conclusion): Claim[] {
  return [...has, ...lacks];
}

/** The way to the goal by these rules, in which each link concludes only what is used later. */
export function argue<End>(
  start: Known,
  given: readonly Rule[],
  goal: Goal<End>,
): { links: Link[]; end: End } | undefined {
  if (!goal(follow(start, given).known)) return undefined;
  const rules = withoutSpareRules(start, given, goal);
  const spare = new Set<string>();
  const nameOf = (claim: Claim, at: number): string => JSON.stringify([at, claim]);
  const attempt = (): ReturnType<typeof follow> =>
    follow(start, rules, (claim, at) => !spare.has(nameOf(claim, at)));
  for (const at of rules.keys()) {
    const link = attempt().links[at];
    for (const claim of link ? claimsIn(link) : []) {
      spare.add(nameOf(claim, at));
      if (!goal(attempt().known)) spare.delete(nameOf(claim, at));
    }
  }
  const { links, known } = attempt();
  return { links, end: goal(known) as End };
}
