import { LRUCache } from 'lru-cache';
import { GRADES } from '../../../engine/riddle.js';
import type { Position, Solution } from '../../types.js';
import { deductions, knownAfter } from '../deductions/deduce.js';
import { isSolved, knownFrom } from '../deductions/known.js';
import type { Plan } from '../deductions/steps.js';
import type { Deduction } from '../deductions/types.js';

/** Runs the plans in order, and skips each one that no longer gives a step. */
function replay({ shape }: Position, plans: readonly Plan[]): Solution {
  const steps: Deduction[] = [];
  let known = knownFrom(shape, []);
  for (const plan of plans) {
    const step = isSolved(known) ? undefined : plan(known);
    if (!step) continue;
    steps.push(step);
    known = knownAfter(known, step);
  }
  return { kind: 'solution', steps, solved: isSolved(known) };
}

function withoutSpareSteps(position: Position, all: readonly Plan[]): readonly Plan[] {
  let plans = all;
  for (let index = plans.length - 1; index >= 0; index--) {
    const fewer = plans.toSpliced(index, 1);
    if (replay(position, fewer).solved) plans = fewer;
  }
  return plans.length < all.length ? withoutSpareSteps(position, plans) : plans;
}

function solve(position: Position): Solution {
  let plans: readonly Plan[] = [];
  for (const grade of GRADES) {
    plans = Array.from(deductions(position, [], grade), ({ plan }) => plan);
    if (replay(position, plans).solved) return replay(position, withoutSpareSteps(position, plans));
  }
  return replay(position, plans);
}

/**
 * Solutions are cached, since a player reads one a page at a time and each page needs all of it.
 */
const solutions = new LRUCache<string, Solution>({ max: 50 });

/**
 * The way to the one code that fits, by the easiest reasoning that gets there and with no spare
 * step. Where none gets there, the steps go as far as they can.
 */
export function findSolution(position: Position): Solution {
  const key = JSON.stringify(position);
  const solution = solutions.get(key) ?? solve(position);
  solutions.set(key, solution);
  return solution;
}
