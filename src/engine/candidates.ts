import type { Code } from './code.js';
import {
  allCodes,
  type Codes,
  narrow,
  pack,
  scorePacked,
  unpack,
  unpackScore,
  winningScore,
} from './packed.js';
import type { Random, Shape } from './rules.js';
import type { Row, Score } from './score.js';

// These run inside a move, over as many as 262,144 codes, so each shape's codes are listed once.
const codesByShape = new Map<string, Codes>();

function codesOf(shape: Shape): Codes {
  const key = `${shape.pegs} ${shape.colours} ${shape.repeats}`;
  const codes = codesByShape.get(key) ?? allCodes(shape);
  codesByShape.set(key, codes);
  return codes;
}

/** The codes that fit every row. */
export function candidates(shape: Shape, rows: readonly Row[]): Codes {
  return rows.reduce((codes, row) => narrow(shape.pegs, codes, row), codesOf(shape));
}

export function countCandidates(shape: Shape, rows: readonly Row[]): number {
  return candidates(shape, rows).length;
}

/** How many codes were possible before any row, and after each. */
export function candidateCounts(shape: Shape, rows: readonly Row[]): number[] {
  let codes = codesOf(shape);
  const counts = [codes.length];
  for (const row of rows) {
    codes = narrow(shape.pegs, codes, row);
    counts.push(codes.length);
  }
  return counts;
}

/** Any code that fits every row. At least one must. */
export function drawCandidate(shape: Shape, rows: readonly Row[], random: Random): Code {
  const codes = candidates(shape, rows);
  const packed = codes[random(codes.length)];
  if (packed === undefined) throw new Error('No code fits the rows.');
  return unpack(packed);
}

/** The score that keeps most codes alive. Ties go to the fewest blacks, so a win comes last. */
export function scoreDeviously(shape: Shape, rows: readonly Row[], guess: Code): Score {
  const packed = pack(guess);
  const sizes = new Int32Array(winningScore(shape.pegs) + 1);
  for (const code of candidates(shape, rows)) {
    const score = scorePacked(shape.pegs, code, packed);
    sizes[score] = (sizes[score] ?? 0) + 1;
  }
  return unpackScore(shape.pegs, sizes.indexOf(Math.max(...sizes)));
}
