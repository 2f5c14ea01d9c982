import { readFileSync } from 'node:fs';
import { tallyOf, timesIn } from '../../engine/packed.js';
import { MOST_CODES } from '../../engine/rules.js';
import { packagePath } from '../../package.js';
import {
  CODE_TRAITS,
  GUESSES,
  kernelFile,
  RATINGS,
  slotTrait,
  tallyTrait,
  WEIGHTS,
} from './kernel-layout.js';
import { BATCH, createScalarRater, type Rater } from './rater.js';

interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  rate(
    codes: number,
    present: number,
    worstOnly: number,
    count: number,
    cutoff: number,
    fewestParts: number,
    probesOnly: number,
  ): number;
}

// TypeScript declares WebAssembly only along with the browser's globals.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

export function createKernelRater(pegs: number): Rater {
  const module = new WebAssembly.Module(readFileSync(packagePath(kernelFile(pegs))));
  const { memory, rate } = new WebAssembly.Instance(module).exports;
  const weights = new Float64Array(memory.buffer, WEIGHTS, MOST_CODES + 1);
  const traits = new Uint16Array(memory.buffer, CODE_TRAITS, 2 * pegs * MOST_CODES);
  let loaded = 0;
  let present = 0;
  let worstOnly = 0;
  return {
    guesses: new Int32Array(memory.buffer, GUESSES, BATCH),
    ratings: new Float64Array(memory.buffer, RATINGS, BATCH),
    load(codes, measure) {
      loaded = codes.length;
      worstOnly = Number(measure.worstOnly);
      for (let size = 1; size <= loaded; size++) weights[size] = measure.weights[size] as number;
      present = 0;
      let at = 0;
      for (const code of codes) {
        let tally = 0;
        for (let slot = 0; slot < pegs; slot++) {
          const peg = (code >> (4 * slot)) & 15;
          present |= 1 << peg;
          traits[at++] = slotTrait(slot, peg);
          traits[at++] = tallyTrait(timesIn(tally, peg), peg);
          tally += tallyOf(peg);
        }
      }
    },
    rate: (count, cutoff, fewestParts, probesOnly) =>
      rate(loaded, present, worstOnly, count, cutoff, fewestParts, probesOnly ? 1 : 0),
  };
}

/** The kernel, or the scalar path with the same answers where WebAssembly SIMD cannot start. */
export function createRater(pegs: number): Rater {
  try {
    return createKernelRater(pegs);
  } catch (error) {
    process.emitWarning(`The solver runs without its WebAssembly kernel, so slower: ${error}`);
    return createScalarRater(pegs);
  }
}
