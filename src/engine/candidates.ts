import type { Code } from './code.js';
import {
  allCodes,
  type Codes,
  pack,
  packScore,
  scorePacked,
  unpack,
  unpackScore,
  winningScore,
} from './packed.js';
import type { Random, Shape } from './rules.js';
import type { Row, Score } from './score.js';

// These run inside a move, over as many as 262,144 codes. So each shape's codes are listed once,
// and are narrowed in a typed array, which takes a fraction of the time that filtering a list does.
const codesByShape = new Map<string, Int32Array>();

function codesOf(shape: Shape): Int32Array {
  const key = `${shape.pegs} ${shape.colours} ${shape.repeats}`;
  const codes = codesByShape.get(key) ?? Int32Array.from(allCodes(shape));
  codesByShape.set(key, codes);
  return codes;
}

function fittingRow(pegs: number, codes: Int32Array, row: Row): Int32Array {
  const [guess, score] = [pack(row.guess), packScore(pegs, row.score)];
  const kept = new Int32Array(codes.length);
  let count = 0;
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index] as number;
    if (scorePacked(pegs, code, guess) === score) kept[count++] = code;
  }
  return kept.subarray(0, count);
}

function fitting(shape: Shape, rows: readonly Row[]): Int32Array {
  return rows.reduce((codes, row) => fittingRow(shape.pegs, codes, row), codesOf(shape));
}

/** The codes that fit every row. */
export function candidates(shape: Shape, rows: readonly Row[]): Codes {
  return Array.from(fitting(shape, rows));
}

export function countCandidates(shape: Shape, rows: readonly Row[]): number {
  return fitting(shape, rows).length;
}

/** How many codes were possible before any row, and after each. */
export function candidateCounts(shape: Shape, rows: readonly Row[]): number[] {
  let codes = codesOf(shape);
  const counts = [codes.length];
  for (const row of rows) {
    codes = fittingRow(shape.pegs, codes, row);
    counts.push(codes.length);
  }
  return counts;
}

/** Any code that fits every row. At least one must. */
export function drawCandidate(shape: Shape, rows: readonly Row[], random: Random): Code {
  const codes = fitting(shape, rows);
  const packed = codes[random(codes.length)];
  if (packed === undefined) throw new Error('No code fits the rows.');
  return unpack(packed);
}

/**
 * The score that leaves the most codes possible. Ties go to the fewest blacks, so a guess wins only
 * when no other code is left.
 */
export function scoreDeviously(shape: Shape, rows: readonly Row[], guess: Code): Score {
  const packed = pack(guess);
  const sizes = new Int32Array(winningScore(shape.pegs) + 1);
  const codes = fitting(shape, rows);
  for (let index = 0; index < codes.length; index++) {
    const score = scorePacked(shape.pegs, codes[index] as number, packed);
    sizes[score] = (sizes[score] ?? 0) + 1;
  }
  return unpackScore(shape.pegs, sizes.indexOf(Math.max(...sizes)));
}
