import { candidates } from '../../../engine/candidates.js';
import type { Peg } from '../../../engine/code.js';
import {
  type Codes,
  narrow,
  type PackedCode,
  pack,
  scorePacked,
  tallyOf,
  timesIn,
  unpack,
  unpackScore,
} from '../../../engine/packed.js';
import type { Row, Score } from '../../../engine/score.js';
import type { Position } from '../../types.js';
import { findCertainties } from '../certainties.js';
import { atLeast, atMost, boundsOf } from './known.js';
import type { Argument, Conclusion, Finding, Known, Supposition } from './types.js';

const MOST_LISTED = 4;
/** A proof may take this many rows where one from fewer could not be checked by eye. */
const FEW_ROWS = 2;

type Clash = Extract<Argument, { kind: 'suppose' }>['clash'];

function pegAt(pegs: number, code: PackedCode, slot: number): Peg {
  return ((code >> (4 * (pegs - 1 - slot))) & 15) as Peg;
}

function countIn(code: PackedCode, peg: Peg): number {
  return timesIn(tallyOf(code), peg);
}

/** Built slot by slot, since what is known rules out nearly all of a large board's codes. */
function codesAllowedBy(known: Known): Codes {
  const held = known.counts.filter(({ min }) => min > 0);
  const codes: PackedCode[] = [];
  const extend = (start: PackedCode, slot: number): void => {
    const open = known.slots[slot];
    if (open) {
      for (const peg of open) {
        if (countIn(start, peg) < boundsOf(known, peg).max) extend((start << 4) | peg, slot + 1);
      }
    } else if (held.every(({ peg, min }) => countIn(start, peg) >= min)) codes.push(start);
  };
  extend(0, 0);
  return codes;
}

function meets(pegs: number, code: PackedCode, supposed: Supposition): boolean {
  if (supposed.kind === 'slot') return supposed.pegs.includes(pegAt(pegs, code, supposed.slot));
  const count = countIn(code, supposed.peg);
  return supposed.kind === 'at-least' ? count >= supposed.count : count <= supposed.count;
}

/** What is still open, but true of none of these codes. */
function refutedBy({ shape }: Position, known: Known, codes: Codes): Supposition[] {
  const { slots, counts } = findCertainties(shape, codes);
  const ofCounts = counts.flatMap(({ peg, min, max }): Supposition[] => [
    ...(max < boundsOf(known, peg).max ? [{ kind: 'at-least', peg, count: max + 1 } as const] : []),
    ...(min > boundsOf(known, peg).min ? [{ kind: 'at-most', peg, count: min - 1 } as const] : []),
  ]);
  const ofSlots = known.slots.flatMap((open, slot) => {
    const pegs = open.filter((peg) => !slots[slot]?.includes(peg));
    const choices = [...(pegs.length > 1 ? [pegs] : []), ...pegs.map((peg) => [peg])];
    return choices.map((some) => ({ kind: 'slot', slot, pegs: some }) as const);
  });
  return [...ofCounts, ...ofSlots];
}

function denialOf(known: Known, supposed: Supposition): Conclusion {
  if (supposed.kind === 'slot') {
    return { kind: 'barred', places: supposed.pegs.map((peg) => ({ slot: supposed.slot, peg })) };
  }
  const { peg } = supposed;
  return supposed.kind === 'at-least'
    ? atMost(known, peg, supposed.count - 1)
    : atLeast(peg, supposed.count + 1);
}

function clashOf(pegs: number, codes: Codes, row: Row): Clash {
  const guess = pack(row.guess);
  const scores = [...new Set(codes.map((code) => scorePacked(pegs, code, guess)))];
  for (const keys of ['black', 'all'] as const) {
    const count = ({ black, white }: Score): number => (keys === 'black' ? black : black + white);
    const gaps = scores.map((score) => count(unpackScore(pegs, score)) - count(row.score));
    if (gaps.every((gap) => gap > 0)) return { keys, too: 'many' };
    if (gaps.every((gap) => gap < 0)) return { keys, too: 'few' };
  }
  return null;
}

function fitting({ shape, rows }: Position, codes: Codes, chosen: readonly number[]): Codes {
  return chosen.reduce((left, index) => narrow(shape.pegs, left, rows[index] as Row), codes);
}

/** `codes` fit what is known and every chosen row but the last. */
function refute(
  position: Position,
  known: Known,
  codes: Codes,
  rows: readonly number[],
  supposed: Supposition,
): Finding {
  const { pegs } = position.shape;
  const cases = codes.filter((code) => meets(pegs, code, supposed));
  const last = position.rows[rows.at(-1) ?? -1];
  return {
    rows,
    argument: {
      kind: 'suppose',
      supposed,
      cases: cases.length,
      codes: cases.length <= MOST_LISTED ? cases.map(unpack) : [],
      clash: last && cases.length > 0 ? clashOf(pegs, cases, last) : null,
    },
    fact: denialOf(known, supposed),
  };
}

function* choose(size: number, from: number): Generator<number[]> {
  if (size === 0) yield [];
  else
    for (let last = size - 1; last < from; last++)
      for (const rest of choose(size - 1, last)) yield [...rest, last];
}

/** Whether a reader can check it: a supposition's codes are listed, or its clash has a name. */
export function isCheckable({ argument, rows }: Finding): boolean {
  if (argument.kind !== 'suppose') return true;
  // With no case left, its last row plays no part.
  if (argument.cases === 0) return rows.length === 0;
  return rows.length <= FEW_ROWS && (argument.cases <= MOST_LISTED || argument.clash !== null);
}

function casesOf({ argument }: Finding): number {
  return argument.kind === 'suppose' ? argument.cases : 0;
}

/** The easiest proofs by contradiction, fewest cases first. There are some while anything certain is unsaid. */
export function findSuppositions(position: Position, known: Known): Finding[] {
  const { shape, rows } = position;
  if (refutedBy(position, known, candidates(shape, rows)).length === 0) return [];
  const allowed = codesAllowedBy(known);
  const byRow = rows.map((row) => narrow(shape.pegs, allowed, row));
  const codesFitting = ([first, ...rest]: readonly number[]): Codes =>
    first === undefined ? allowed : fitting(position, byRow[first] as Codes, rest);
  let fewestRows: Finding[] = [];
  for (let size = 0; size <= rows.length && (size <= FEW_ROWS || fewestRows.length === 0); size++) {
    const findings = [...choose(size, rows.length)].flatMap((chosen) => {
      const refuted = refutedBy(position, known, codesFitting(chosen));
      if (refuted.length === 0) return [];
      const orders = chosen.map((last) => [...chosen.filter((row) => row !== last), last]);
      return (size === 0 ? [[]] : orders).flatMap((order) => {
        const codes = codesFitting(order.slice(0, -1));
        return refuted.map((supposed) => refute(position, known, codes, order, supposed));
      });
    });
    findings.sort((a, b) => casesOf(a) - casesOf(b));
    if (findings.some(isCheckable)) return findings.filter(isCheckable);
    if (fewestRows.length === 0) fewestRows = findings;
  }
  const listed = fewestRows.filter((finding) => casesOf(finding) <= MOST_LISTED);
  return listed.length > 0 ? listed : fewestRows;
}

/** The same proof from other knowledge, if it is still needed and still as easy to follow. */
export function supposeAgain(
  position: Position,
  known: Known,
  finding: Finding,
  supposed: Supposition,
): Finding | undefined {
  const { rows } = finding;
  const codes = fitting(position, codesAllowedBy(known), rows.slice(0, -1));
  const left = fitting(position, codes, rows.slice(-1));
  if (left.some((code) => meets(position.shape.pegs, code, supposed))) return undefined;
  const again = refute(position, known, codes, rows, supposed);
  return casesOf(again) <= Math.max(MOST_LISTED, casesOf(finding)) && isCheckable(again)
    ? again
    : undefined;
}
