import { allCodes, pack, packScore, scorePacked } from '../../engine/packed.js';
import type { Conflict, Position } from '../types.js';

/** A set of rows is held as the bits of one integer, which has room for this many. */
const MAX_ROWS = 31;

function members(rows: number): number[] {
  const indices: number[] = [];
  for (let rest = rows; rest !== 0; rest &= rest - 1) indices.push(31 - Math.clz32(rest & -rest));
  return indices;
}

/**
 * Adds at most `room` rows to `chosen`, so that every code breaks a chosen row. `breaches` has the
 * rows that each code breaks. Returns nothing if that cannot be done.
 */
function cover(breaches: readonly number[], chosen: number, room: number): number | undefined {
  const spared = breaches.find((broken) => (broken & chosen) === 0);
  if (spared === undefined) return chosen;
  if (room === 0) return undefined;
  for (const row of members(spared).reverse()) {
    const found = cover(breaches, chosen | (1 << row), room - 1);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** A smallest set of rows that no code fits, where none fits them all. */
export function findConflict({ shape, rows }: Position): Conflict {
  if (rows.length > MAX_ROWS) throw new RangeError(`A game has at most ${MAX_ROWS} rows.`);
  const scored = rows.map((row) => [pack(row.guess), packScore(shape.pegs, row.score)] as const);
  const distinct = new Set<number>();
  for (const code of allCodes(shape)) {
    let broken = 0;
    scored.forEach(([guess, score], row) => {
      if (scorePacked(shape.pegs, code, guess) !== score) broken |= 1 << row;
    });
    distinct.add(broken);
  }
  // Codes that break few rows come first, since they leave the fewest ways to branch.
  const breaches = [...distinct].sort((a, b) => members(a).length - members(b).length);
  for (let size = 1; size <= rows.length; size++) {
    const found = cover(breaches, 0, size);
    if (found !== undefined) return { kind: 'conflict', rows: members(found) };
  }
  throw new RangeError('These rows do not conflict.');
}
