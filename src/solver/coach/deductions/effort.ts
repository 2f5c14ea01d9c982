import { isLaterCopy } from './known.js';
import type { Clash, Deduction, Link } from './types.js';

/** What a beginner can hold in mind: sentences, and limits such as "no second red". */
const MOST_SENTENCES = 13;
const MOST_LIMITS = 2;

function sentencesOfLink({ reason, has, lacks }: Link): number {
  switch (reason.kind) {
    case 'no-keys':
    case 'no-blacks':
    case 'code-full':
    case 'code-needs':
      return 2;
    case 'last-colour':
    case 'last-slots':
    case 'no-slot':
      return 1 + has.length + lacks.length;
    case 'swap':
    case 'white-if-moved':
    case 'white-if-elsewhere':
      return 3;
    case 'spent':
      return reason.of === 'missing' ? 4 : 3;
    case 'needed':
    case 'white-if-in':
      return 4;
    case 'among':
      return 3 + has.length;
    case 'over':
      return reason.of === 'missing' ? 3 + 2 * lacks.length : 2 + lacks.length;
    case 'add-up':
      return 5;
    case 'within':
      return 7;
    case 'lead':
      return 8;
  }
}

function sentencesOfClash(clash: Clash): number {
  if (clash.kind === 'codes') return 1 + 2 * clash.codes.length;
  return clash.kind === 'few' && clash.of === 'missing' ? 5 : 3;
}

/** Roughly how many sentences the argument for a step's first fact takes. */
export function sentencesOf({ links, supposition }: Deduction): number {
  const ending = supposition ? sentencesOfClash(supposition.clash) : 0;
  return links.reduce((sum, link) => sum + sentencesOfLink(link), ending);
}

function compares({ rows, reason }: Link): boolean {
  return rows.length === 2 && reason.kind !== 'no-keys' && reason.kind !== 'no-blacks';
}

function limitsIn(links: readonly Link[]): number {
  return links.flatMap(({ lacks }) => lacks).filter(isLaterCopy).length;
}

function repeatsItself(links: readonly Link[]): boolean {
  const names = links
    .filter(({ rows }) => rows.length > 0)
    .map(({ rows, reason }) => String([rows, reason.kind, 'of' in reason && reason.of]));
  return new Set(names).size < names.length;
}

/** Whether a beginner could follow the step. It is better to stop than to show one that is not. */
export function isPlain(step: Deduction): boolean {
  const { links } = step;
  if (links.length === 1 && !step.supposition) return true;
  // A comparison of two rows does not say which limits it rests on, so they would seem unused.
  const hidesLimits = links.some((link, at) => compares(link) && limitsIn(links.slice(0, at)) > 0);
  return (
    sentencesOf(step) <= MOST_SENTENCES &&
    limitsIn(links) <= MOST_LIMITS &&
    !hidesLimits &&
    !repeatsItself(links)
  );
}
