import { LIMITS, MOST_CODES } from '../../engine/rules.js';
import { BATCH } from './rater.js';

/** Part sizes are counted in bytes, so codes are taken this many at a time. */
export const RUN_LENGTH = 255;

/*
 * A code has two traits a peg: "this colour in this slot" and "this colour at least n times".
 * Shared traits of the first kind are its blacks, and of the second its blacks plus whites.
 * The kernel keeps a vector for each trait, saying which of 16 guesses have it, at these addresses.
 */
export function slotTrait(slot: number, peg: number): number {
  return 16 * (LIMITS.colours.max * slot + peg - 1);
}

export function tallyTrait(earlier: number, peg: number): number {
  return slotTrait(LIMITS.pegs.max + earlier, peg);
}

/** Byte addresses in the kernel's memory. */
export const BYTE_SIZES = tallyTrait(LIMITS.pegs.max, 1);
export const SIZES = BYTE_SIZES + 32 * 16;
export const SCORES = SIZES + 32 * 64;
export const GUESSES = SCORES + 256 * 16;
export const RATINGS = GUESSES + 4 * BATCH;
export const WEIGHTS = RATINGS + 8 * BATCH;
export const CODE_TRAITS = WEIGHTS + 8 * (MOST_CODES + 2);
export const PAGES = Math.ceil((CODE_TRAITS + 4 * LIMITS.pegs.max * MOST_CODES) / 65_536);

export function kernelFile(pegs: number): string {
  return `dist/src/solver/kernel-${pegs}.wasm`;
}
