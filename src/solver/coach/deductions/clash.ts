import { type Code, codeOf, type Peg } from '../../../engine/code.js';
import { fits, type Row } from '../../../engine/score.js';
import { possible, type Reading, sure, sureWhites } from './claims.js';
import { coloursOf, countOf, isAbsurd, isPossible, type Known } from './known.js';
import type { Claim, Clash } from './types.js';

const MOST_LISTED = 4;

/** A row whose score is impossible, if all this is so. */
export function clashWithRow(rows: readonly Reading[], known: Known): Clash | undefined {
  for (const of of ['blacks', 'keys', 'missing'] as const) {
    for (const { index: row, [of]: tally } of rows) {
      const most = possible<Claim>(known, tally.claims);
      if (most.length < tally.total) return { kind: 'few', row, of, claims: most };
      const least = sure(known, most);
      if (least.length > tally.total) return { kind: 'many', row, of, claims: least };
    }
  }
  for (const reading of rows) {
    const claims = sureWhites(known, reading);
    if (claims.length > reading.keys.total - reading.blacks.total) {
      return { kind: 'many', row: reading.index, of: 'whites', claims };
    }
  }
  return undefined;
}

function* codesAllowedBy(known: Known, start: readonly Peg[] = []): Generator<Code> {
  const slot = start.length;
  const owed = known.min.reduce(
    (sum, min, peg) => sum + Math.max(0, min - countOf<number>(start, peg)),
    0,
  );
  if (owed > known.slots.length - slot) return;
  if (slot === known.slots.length) yield codeOf(start);
  else {
    for (const peg of coloursOf(known)) {
      if (
        isPossible(known, { peg, slot }) &&
        isPossible(known, { peg, nth: countOf(start, peg) + 1 })
      ) {
        yield* codesAllowedBy(known, [...start, peg]);
      }
    }
  }
}

/** The codes that all this leaves, if they are few and each fails a row. */
export function clashOfCodes(rows: readonly Row[], known: Known): Clash | undefined {
  if (isAbsurd(known)) return undefined;
  const left: Code[] = [];
  for (const code of codesAllowedBy(known)) if (left.push(code) > MOST_LISTED) return undefined;
  const common = rows.findIndex((row) => left.every((code) => !fits(code, row)));
  const codes = left.map((code) => ({
    code,
    row: common >= 0 ? common : rows.findIndex((row) => !fits(code, row)),
  }));
  return codes.length > 0 && codes.every(({ row }) => row >= 0)
    ? { kind: 'codes', codes }
    : undefined;
}
