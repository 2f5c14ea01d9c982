import { createHash } from 'node:crypto';
import { countCandidates } from '../../../engine/candidates.js';
import { GRADES, type Grade, MOST_CLUES } from '../../../engine/riddle.js';
import { drawCode, type Random, type Shape } from '../../../engine/rules.js';
import { type Row, scoreGuess } from '../../../engine/score.js';
import type { Position, Riddle } from '../../types.js';
import { deductions } from '../deductions/deduce.js';
import { isSolved } from '../deductions/known.js';
import { findSolution } from './solution.js';

const FEWEST_ROWS = 3;

const MOST_STEPS = 12;
const DRAWN_ROWS = 12;
const MOST_TRIES = 2000;

function randomFrom(seed: number): Random {
  let draws = 0;
  return (bound) =>
    createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() % bound;
}

export function isSolvedAt(grade: Grade, position: Position): boolean {
  return [...deductions(position, [], grade)].some(({ known }) => isSolved(known));
}

function isSolvableAt(grade: Grade, position: Position): boolean {
  if (countCandidates(position.shape, position.rows) > 1) return false;
  // Supposing is slow and nearly always succeeds, so it is tried only on the finished riddle.
  return grade === 'fiendish' || isSolvedAt(grade, position);
}

/**
 * Whether the riddle has a short solution, and hints can solve it too. Hints use every kind of
 * reasoning, so they may take other steps than the solution does.
 */
function hasShortSolution(position: Position): boolean {
  const { steps, solved } = findSolution(position);
  const { pegs, colours } = position.shape;
  const isShort = steps.length <= Math.min(MOST_STEPS, pegs + colours);
  return solved && isShort && isSolvedAt('fiendish', position);
}

function withoutSpareRows(grade: Grade, shape: Shape, drawn: readonly Row[]): readonly Row[] {
  const rows = drawn.reduce((kept, row) => {
    const fewer = kept.filter((other) => other !== row);
    return isSolvableAt(grade, { shape, rows: fewer }) ? fewer : kept;
  }, drawn);
  return rows.length < drawn.length ? withoutSpareRows(grade, shape, rows) : rows;
}

/**
 * As in Simon Tatham's puzzles: clues are taken away while the grade's reasoning still succeeds,
 * and the result is kept only if the grade below fails on it and its solution is short.
 */
export function makeRiddle(shape: Shape, grade: Grade, seed: number): Riddle {
  const random = randomFrom(seed);
  const easier = GRADES[GRADES.indexOf(grade) - 1];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const code = drawCode(shape, random);
    const drawn = Array.from({ length: DRAWN_ROWS }, () => drawCode(shape, random))
      .filter((guess) => guess !== code)
      .map((guess) => ({ guess, score: scoreGuess(code, guess) }));
    if (!isSolvableAt(grade, { shape, rows: drawn })) continue;
    const rows = withoutSpareRows(grade, shape, drawn);
    if (rows.length < FEWEST_ROWS || rows.length > MOST_CLUES) continue;
    if (easier && isSolvableAt(easier, { shape, rows })) continue;
    if (hasShortSolution({ shape, rows })) return { kind: 'riddle', rows, code };
  }
  throw new RangeError(`Found no ${grade} riddle for this board in ${MOST_TRIES} tries.`);
}
