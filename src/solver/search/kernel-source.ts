import { packScore, unpackScore, winningScore } from '../../engine/packed.js';
import { scoreCanExist } from '../../engine/score.js';
import {
  BYTE_SIZES,
  CODE_TRAITS,
  GUESSES,
  PAGES,
  RATINGS,
  RUN_LENGTH,
  SCORES,
  SIZES,
  slotTrait,
  tallyTrait,
  WEIGHTS,
} from './kernel-layout.js';

/** Scores counted in one pass: with their constants, as many as fit in x86-64's registers. */
const GROUP = 5;

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const each = <T>(items: readonly T[], text: (item: T, index: number) => string): string =>
  items.map(text).join('\n');
const fold = (operation: string, terms: string[]): string => {
  if (terms.length === 1) return terms[0] as string;
  const half = terms.length >> 1;
  return `(${operation} ${fold(operation, terms.slice(0, half))} ${fold(operation, terms.slice(half))})`;
};
const bytes = (value: number): string => `(v128.const i8x16 ${`${value} `.repeat(16)})`;
const load = (address: number): string => `(v128.load (i32.const ${address}))`;
const advance = (local: string, step: number): string =>
  `(local.tee $${local} (i32.add (local.get $${local}) (i32.const ${step})))`;
const dropLowestBit = (local: string): string =>
  `(local.tee $${local} (i32.and (local.get $${local}) (i32.sub (local.get $${local}) (i32.const 1))))`;

/**
 * Turns 16 packed guesses into trait vectors, each lane holding what the trait adds to a packed score.
 * Only the codes' own traits are ever read, so a peg with no bit in `$present` is left out.
 */
function spread(pegs: number): string {
  const slots = range(pegs);
  const digits = (
    slot: number,
    quarter: number,
  ): string => `(v128.and (v128.const i32x4 15 15 15 15)
    (i32x4.shr_u (v128.load offset=${GUESSES + 16 * quarter} (local.get $at)) (i32.const ${4 * slot})))`;
  return `(func $spread (param $at i32) (param $present i32) (local $place i32) (local $peg v128)
    (local $tally v128) (local $match v128) (local $black v128) (local $one v128)
    ${each(slots, (slot) => `(local $pegs${slot} v128)`)}
    ${each(
      slots,
      (slot) => `(local.set $pegs${slot} (i8x16.narrow_i16x8_u
      (i16x8.narrow_i32x4_u ${digits(slot, 0)} ${digits(slot, 1)})
      (i16x8.narrow_i32x4_u ${digits(slot, 2)} ${digits(slot, 3)})))`,
    )}
    (local.set $black ${bytes(pegs)})
    (local.set $one ${bytes(1)})
    (loop $pegs
      (local.set $peg (i8x16.splat (i32.ctz (local.get $present))))
      (local.set $place (i32.shl (i32.sub (i32.ctz (local.get $present)) (i32.const 1)) (i32.const 4)))
      (local.set $tally ${bytes(0)})
      ${each(
        slots,
        (slot) => `(local.set $match (i8x16.eq (local.get $pegs${slot}) (local.get $peg)))
        (v128.store offset=${slotTrait(slot, 1)} (local.get $place)
          (v128.and (local.get $match) (local.get $black)))
        (local.set $tally (i8x16.sub (local.get $tally) (local.get $match)))`,
      )}
      ${each(
        slots,
        (earlier) => `(v128.store offset=${tallyTrait(earlier, 1)} (local.get $place)
          (i8x16.min_u (local.get $tally) (local.get $one)))
        (local.set $tally (i8x16.sub_sat_u (local.get $tally) (local.get $one)))`,
      )}
      (br_if $pegs ${dropLowestBit('present')})))`;
}

/** Scores a run of codes against the 16 guesses, then counts each score in a byte for each. */
function countRun(pegs: number, scores: number[]): string {
  const traits = range(2 * pegs).map(
    (trait) => `(v128.load (i32.load16_u offset=${CODE_TRAITS + 2 * trait} (local.get $code)))`,
  );
  const pass = (group: number): string => {
    const counted = scores.slice(GROUP * group, GROUP * (group + 1));
    return `(local.set $at (i32.const 0))
      ${each(counted, (_, index) => `(local.set $size${index} ${bytes(0)})`)}
      (loop $codes
        (local.set $score (v128.load offset=${SCORES} (local.get $at)))
        ${each(
          counted,
          (score, index) => `(local.set $size${index}
          (i8x16.sub (local.get $size${index}) (i8x16.eq (local.get $score) ${bytes(score)})))`,
        )}
        (br_if $codes (i32.lt_u ${advance('at', 16)} (local.get $end))))
      ${each(
        counted,
        (_, index) => `(v128.store
        (i32.const ${BYTE_SIZES + 16 * (GROUP * group + index)}) (local.get $size${index}))`,
      )}`;
  };
  return `(func $countRun (param $first i32) (param $length i32)
    (local $code i32) (local $at i32) (local $end i32) (local $score v128)
    ${each(range(GROUP), (index) => `(local $size${index} v128)`)}
    (local.set $code (i32.mul (local.get $first) (i32.const ${4 * pegs})))
    (local.set $end (i32.shl (local.get $length) (i32.const 4)))
    (loop $codes
      (v128.store offset=${SCORES} (local.get $at) ${fold('i8x16.add', traits)})
      (drop ${advance('code', 4 * pegs)})
      (br_if $codes (i32.lt_u ${advance('at', 16)} (local.get $end))))
    ${each(range(Math.ceil(scores.length / GROUP)), pass)})`;
}

/** Adds a run's byte counts to the 32-bit part sizes. `$keep` is all zeros for the first run. */
function widen(bins: number[]): string {
  return `(func $widen (param $keep v128)
    ${each(bins, (bin) =>
      each(
        range(4),
        (quarter) => `(v128.store
      (i32.const ${SIZES + 64 * bin + 16 * quarter})
      (i32x4.add (v128.and (local.get $keep) ${load(SIZES + 64 * bin + 16 * quarter)})
        (i32x4.extend_low_i16x8_u (v128.load8x8_u (i32.const ${BYTE_SIZES + 16 * bin + 4 * quarter})))))`,
      ),
    )})`;
}

/** `Rater.rate` in WebAssembly text, unrolled for one number of pegs, 16 guesses at a time. */
export function kernelSource(pegs: number): string {
  const scores = range(winningScore(pegs) + 1)
    .map((score) => unpackScore(pegs, score))
    .filter((score) => scoreCanExist(pegs, score))
    .map((score) => packScore(pegs, score));
  const bins = range(scores.length);
  const parts = bins.slice(0, -1);
  const size = (bin: number): string => `(i32.load offset=${SIZES + 64 * bin} (local.get $lane))`;
  const weights = parts.map(
    (bin) => `(f64.load offset=${WEIGHTS} (i32.shl ${size(bin)} (i32.const 3)))`,
  );
  const filled = parts.map((bin) => `(i8x16.min_u ${load(BYTE_SIZES + 16 * bin)} ${bytes(1)})`);
  return `(module (memory (export "memory") ${PAGES})
    ${spread(pegs)} ${countRun(pegs, scores)} ${widen(bins)}
    (func (export "rate") (param $codes i32) (param $present i32) (param $worstOnly i32)
      (param $count i32) (param $cutoff f64) (param $fewestParts i32) (param $probesOnly i32)
      (result i32)
      (local $at i32) (local $first i32) (local $length i32) (local $hopeful i32) (local $lane i32)
      (local $kept i32) (local $rating f64)
      (local.set $count (i32.shl (local.get $count) (i32.const 2)))
      (loop $guesses
        (block $rated
          (call $spread (local.get $at) (local.get $present))
          (local.set $hopeful (i32.const 0xffff))
          (local.set $first (i32.const 0))
          (loop $runs
            (local.set $length (i32.sub (local.get $codes) (local.get $first)))
            (call $countRun (local.get $first) (select (local.get $length) (i32.const ${RUN_LENGTH})
              (i32.lt_u (local.get $length) (i32.const ${RUN_LENGTH}))))
            (if (i32.le_u (local.get $codes) (i32.const ${RUN_LENGTH})) (then
              (local.set $hopeful (i8x16.bitmask
                (i8x16.ge_s ${fold('i8x16.add', filled)} (i8x16.splat (local.get $fewestParts)))))
              (br_if $rated (i32.eqz (local.get $hopeful)))))
            (call $widen (i32x4.splat (i32.sub (i32.eqz (local.get $first)) (i32.const 1))))
            (br_if $runs (i32.lt_u ${advance('first', RUN_LENGTH)} (local.get $codes))))
          (loop $lanes
            (local.set $lane (i32.shl (i32.ctz (local.get $hopeful)) (i32.const 2)))
            (br_if $rated (i32.ge_u (i32.add (local.get $at) (local.get $lane)) (local.get $count)))
            (local.set $rating (if (result f64) (local.get $worstOnly)
              (then ${fold('f64.max', weights)}) (else ${fold('f64.add', weights)})))
            (if (i32.and (f64.lt (local.get $rating) (local.get $cutoff))
                (i32.eqz (i32.mul (local.get $probesOnly) ${size(parts.length)}))) (then
              (i32.store offset=${GUESSES} (i32.shl (local.get $kept) (i32.const 2))
                (i32.load offset=${GUESSES} (i32.add (local.get $at) (local.get $lane))))
              (f64.store offset=${RATINGS} (i32.shl (local.get $kept) (i32.const 3)) (local.get $rating))
              (drop ${advance('kept', 1)})))
            (br_if $lanes ${dropLowestBit('hopeful')})))
        (br_if $guesses (i32.lt_u ${advance('at', 64)} (local.get $count))))
      (local.get $kept)))`;
}
