import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { GRADES } from '../../../engine/riddle.js';
import type { Position, Solution } from '../../types.js';
import { deductions, factsOf, namedFindings, reachesCode } from '../deductions/deduce.js';
import { isSolved, learn, nothingKnown } from '../deductions/known.js';
import { supposeAgain } from '../deductions/suppose.js';
import type { Deduction, Finding, Known } from '../deductions/types.js';

/** The step's argument on the step's rows, from other knowledge. */
function argueAgain(position: Position, known: Known, step: Deduction): Finding | undefined {
  const { argument, rows, fact } = step;
  if (isDeepStrictEqual(known, step.known)) return step;
  if (argument.kind === 'suppose') return supposeAgain(position, known, step, argument.supposed);
  const alike = [
    ...namedFindings(position.rows, known, rows.length < 2 ? 'gentle' : 'tricky'),
  ].filter(
    (finding) => finding.argument.kind === argument.kind && isDeepStrictEqual(finding.rows, rows),
  );
  return alike.find((finding) => isDeepStrictEqual(finding.fact, fact)) ?? alike[0];
}

/** Those of the steps that can still be argued. */
function replay(position: Position, steps: readonly Deduction[]): Deduction[] {
  const argued: Deduction[] = [];
  let known = nothingKnown(position.shape);
  for (const step of steps) {
    const finding = !isSolved(known) && argueAgain(position, known, step);
    if (!finding) continue;
    argued.push({ ...finding, facts: factsOf(finding.fact), known });
    known = learn(known, finding.fact);
  }
  return argued;
}

function withoutSpareSteps(position: Position, all: readonly Deduction[]): readonly Deduction[] {
  let steps = all;
  for (let index = steps.length - 1; index >= 0; index--) {
    const fewer = replay(position, steps.toSpliced(index, 1));
    if (reachesCode(fewer)) steps = fewer;
  }
  return steps.length < all.length ? withoutSpareSteps(position, steps) : steps;
}

function solve(position: Position): Solution {
  for (const grade of GRADES) {
    const steps = [...deductions(position, grade)];
    if (reachesCode(steps))
      return { kind: 'solution', steps: withoutSpareSteps(position, steps), solved: true };
  }
  throw new RangeError('More than one code fits these rows.');
}

/** A solution is read a page at a time, and each page asks for all of it. */
const solutions = new LRUCache<string, Solution>({ max: 50 });

/** The way to the one code that fits, by the easiest reasoning that gets there and with no spare step. */
export function findSolution(position: Position): Solution {
  const key = JSON.stringify(position);
  const solution = solutions.get(key) ?? solve(position);
  solutions.set(key, solution);
  return solution;
}
