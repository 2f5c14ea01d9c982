import { PEGS } from '../../engine/code.js';
import { type Codes, type PackedCode, tallyOf, timesIn } from '../../engine/packed.js';
import type { Shape } from '../../engine/rules.js';
import type { Relabelling, Symmetry } from './symmetry.js';

/** Below this many codes, rating a guess twice costs less than finding its equivalent. */
const RELABEL_FROM = 20;
const MAX_KEPT_GUESSES = 8_000_000;

/**
 * Two sets of colours, with one bit for each: those in no remaining code, and the others that have
 * not been played yet.
 */
interface Colours {
  readonly absent: number;
  readonly unplayed: number;
}

/**
 * Groups the guesses that must split the codes in the same way, and lists the lowest of each group,
 * in ascending order.
 */
export type DistinctGuesses = (codes: Codes, symmetry: Symmetry) => Int32Array;

export function createDistinctGuesses(shape: Shape): DistinctGuesses {
  const lists = new Map<number | string, Int32Array>();
  let kept = 0;
  return (codes, symmetry) => {
    const colours = classify(shape, codes, symmetry);
    const relabellings = codes.length < RELABEL_FROM ? [] : symmetry.relabellings;
    const plainKey = (colours.absent << PEGS.length) | colours.unplayed;
    const key = relabellings.length === 0 ? plainKey : `${plainKey} ${relabellings.map(keyOf)}`;
    let list = lists.get(key);
    if (!list) {
      list = listGuesses(shape, colours, relabellings);
      kept += list.length;
      if (kept > MAX_KEPT_GUESSES) {
        lists.clear();
        kept = list.length;
      }
      lists.set(key, list);
    }
    return list;
  };
}

function keyOf({ shifts, colours }: Relabelling): number {
  let key = 0;
  // Six slots and ten colours take 51 bits, which a number holds exactly.
  for (const shift of shifts) key = key * 6 + shift / 4;
  for (const colour of colours.slice(1)) key = key * (PEGS.length + 1) + colour;
  return key;
}

function classify(shape: Shape, codes: Codes, { played }: Symmetry): Colours {
  let present = 0;
  for (const code of codes) present |= tallyOf(code);
  let absent = 0;
  let unplayed = 0;
  for (let peg = 1; peg <= shape.colours; peg++) {
    if (timesIn(present, peg) === 0) absent |= 1 << peg;
    else if (!(played & (1 << peg))) unplayed |= 1 << peg;
  }
  return { absent, unplayed };
}

function lowestPeg(colours: number): number {
  return 31 - Math.clz32(colours & -colours);
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

function listGuesses(
  shape: Shape,
  colours: Colours,
  relabellings: readonly Relabelling[],
): Int32Array {
  const guesses: PackedCode[] = [];
  // `barred` has the colours that the guess has used, on a board without repeats. The `absent`
  // colours are interchangeable, as are the `unplayed`, so only the lowest of each is tried.
  const extend = (
    start: PackedCode,
    slot: number,
    absent: number,
    unplayed: number,
    barred: number,
  ): void => {
    const closed = barred | (absent & (absent - 1)) | (unplayed & (unplayed - 1));
    for (let peg = 1; peg <= shape.colours; peg++) {
      const bit = 1 << peg;
      if (closed & bit) continue;
      const guess = (start << 4) | peg;
      if (slot === shape.pegs) {
        if (isLowest(shape, colours, relabellings, guess)) guesses.push(guess);
      } else if (shape.repeats) extend(guess, slot + 1, absent, unplayed & ~bit, barred);
      else extend(guess, slot + 1, absent & ~bit, unplayed & ~bit, barred | bit);
    }
  };
  extend(0, 1, colours.absent, colours.unplayed, 0);
  return Int32Array.from(guesses);
}

function isLowest(
  shape: Shape,
  colours: Colours,
  relabellings: readonly Relabelling[],
  guess: PackedCode,
): boolean {
  for (const relabelling of relabellings) {
    if (lowers(shape, colours, relabelling, guess)) return false;
  }
  return true;
}

/**
 * Whether relabelling the guess gives a lower one, once its unplayed and absent colours are made as
 * low as they can be.
 */
function lowers(
  shape: Shape,
  colours: Colours,
  relabelling: Relabelling,
  guess: PackedCode,
): boolean {
  let { absent, unplayed } = colours;
  // `renamed` holds the new name of each unplayed colour in the guess, in four bits each, lowest
  // colour first.
  let renamed = 0;
  for (let slot = shape.pegs - 1; slot >= 0; slot--) {
    const from = (guess >> (relabelling.shifts[slot] as number)) & 15;
    let to = relabelling.colours[from] as number;
    if (colours.absent & (1 << from)) {
      to = lowestPeg(absent);
      if (!shape.repeats) absent &= absent - 1;
    } else if (to === 0) {
      const shift = 4 * countBits(colours.unplayed & ((1 << from) - 1));
      to = (renamed >> shift) & 15;
      if (to === 0) {
        to = lowestPeg(unplayed);
        unplayed &= unplayed - 1;
        renamed |= to << shift;
      }
    }
    const own = (guess >> (4 * slot)) & 15;
    if (to !== own) return to < own;
  }
  return false;
}
