import { isDeepStrictEqual } from 'node:util';
import { candidates } from '../../../engine/candidates.js';
import { unpack } from '../../../engine/packed.js';
import type { Grade } from '../../../engine/riddle.js';
import type { Row } from '../../../engine/score.js';
import type { Deduced, Position } from '../../types.js';
import { type Reading, readRows } from './claims.js';
import { countOf, isSolved, learn, nothingKnown } from './known.js';
import { fromFacts } from './no-row.js';
import { ONE_ROW, ONE_ROW_SUBTLE } from './one-row.js';
import { findSuppositions } from './suppose.js';
import { oneChange, TWO_ROWS } from './two-rows.js';
import type { Conclusion, Deduction, Fact, Finding, Known } from './types.js';

const MOST_TRIED = 12;

function* fromOneRow(
  known: Known,
  rows: readonly Reading[],
  ways: typeof ONE_ROW,
): Generator<Finding> {
  for (const argue of ways) {
    for (const row of rows) {
      for (const [argument, fact] of argue(known, row)) yield { rows: [row.index], argument, fact };
    }
  }
}

function* fromTwoRows(
  known: Known,
  rows: readonly Reading[],
  ways: typeof TWO_ROWS,
): Generator<Finding> {
  const pairs = rows.flatMap((first) =>
    rows.filter((second) => second !== first).map((second) => [first, second] as const),
  );
  for (const argue of ways) {
    for (const [first, second] of pairs) {
      for (const [argument, fact] of argue(known, first, second)) {
        yield { rows: [first.index, second.index], argument, fact };
      }
    }
  }
}

/** Every new fact that a named argument gives, the easiest first. */
export function* namedFindings(
  rows: readonly Row[],
  known: Known,
  hardest: Grade,
): Generator<Finding> {
  yield* fromFacts(known);
  const readings = readRows(known, rows);
  const compared = hardest === 'gentle' ? [] : readings;
  yield* fromOneRow(known, readings, ONE_ROW);
  yield* fromTwoRows(known, compared, [oneChange]);
  yield* fromOneRow(known, readings, ONE_ROW_SUBTLE);
  yield* fromTwoRows(known, compared, TWO_ROWS);
}

/** How much is left open once named arguments have run out. */
function doubtAfter(rows: readonly Row[], known: Known): number {
  if (isSolved(known)) return 0;
  const [next] = namedFindings(rows, known, 'tricky');
  if (next) return doubtAfter(rows, learn(known, next.fact));
  return known.counts.reduce((sum, { min, max }) => sum + max - min, known.slots.flat().length);
}

/** Of the easiest suppositions, the one that leads furthest. */
function suppose(position: Position, known: Known): Finding | undefined {
  const findings = findSuppositions(position, known).slice(0, MOST_TRIED);
  const doubts = findings.map(({ fact }) => doubtAfter(position.rows, learn(known, fact)));
  return findings[doubts.indexOf(Math.min(...doubts))];
}

/** One easiest step after another, for as long as reasoning of this grade finds any. */
export function* deductions(position: Position, hardest: Grade = 'fiendish'): Generator<Deduction> {
  let known = nothingKnown(position.shape);
  while (!isSolved(known)) {
    const [named] = namedFindings(position.rows, known, hardest);
    const finding = named ?? (hardest === 'fiendish' && suppose(position, known));
    if (!finding) return;
    yield { ...finding, facts: factsOf(finding.fact), known };
    known = learn(known, finding.fact);
  }
}

export function reachesCode(steps: readonly Deduction[]): boolean {
  const last = steps.at(-1);
  return last !== undefined && isSolved(learn(last.known, last.fact));
}

export function factsOf(fact: Conclusion): Fact[] {
  if ('places' in fact) {
    return fact.places.map((place) => ({ kind: fact.kind === 'placed' ? 'is' : 'not', ...place }));
  }
  if (fact.kind === 'at-most' || fact.kind === 'each-at-most') return [];
  if ('peg' in fact) return [{ kind: 'in', peg: fact.peg, count: fact.count }];
  return [...new Set(fact.pegs)].map((peg) =>
    fact.kind === 'absent'
      ? { kind: 'out', peg }
      : { kind: 'in', peg, count: countOf(fact.pegs, peg) },
  );
}

const FEW_CODES = 6;

/** The easiest step that goes on from the facts already shown. */
export function findDeduction(position: Position, shown: readonly Fact[]): Deduced {
  const steps = [...deductions(position)]
    .map((step) => ({
      ...step,
      facts: step.facts.filter((fact) => !shown.some((old) => isDeepStrictEqual(old, fact))),
    }))
    .filter(({ facts }) => facts.length > 0);
  const codes = candidates(position.shape, position.rows);
  return {
    kind: 'deduced',
    deduction: steps[0] ?? null,
    more: steps.length > 1,
    stopsShort: false,
    remaining: codes.length,
    codes: codes.length <= FEW_CODES ? codes.map(unpack) : [],
  };
}
