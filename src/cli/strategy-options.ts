import type { Shape } from '../engine/rules.js';
import type { Plan } from '../solver/strategies/build.js';
import { DEFAULT_WIDTH, type Method } from '../solver/strategies/methods.js';
import { describeGuess, isWrittenGuess, parseGuess } from '../solver/strategies/notation.js';
import { findShapeFault } from '../solver/strategies/shape-fault.js';
import { FILE_LIMITS, findNameFault } from '../solver/strategies/strategy-file.js';

const MAX_WIDTH = 1000;

export interface BuildFlags extends Shape {
  readonly method: Method;
  readonly first?: string;
  readonly maxGuesses?: number;
  readonly width?: number;
  readonly name?: string;
}

type BuildOptions = { readonly name: string; readonly plan: Plan } | { readonly fault: string };

function outside(value: number | undefined, max: number): boolean {
  return value !== undefined && !(value >= 1 && value <= max);
}

/** Checks the flags' ranges, and that they fit together. */
export function readBuildOptions(flags: BuildFlags): BuildOptions {
  const { pegs, colours, repeats, method, first, maxGuesses, width } = flags;
  const shape = { pegs, colours, repeats };
  const shapeFault = findShapeFault(shape);
  if (shapeFault) return { fault: `No such board: ${shapeFault}.` };

  if (first !== undefined && !isWrittenGuess(shape, first)) {
    return { fault: `--first must be ${describeGuess(shape)}, not "${first}".` };
  }
  if (outside(maxGuesses, FILE_LIMITS.guesses)) {
    return { fault: `--max-guesses must be a whole number from 1 to ${FILE_LIMITS.guesses}.` };
  }
  if (outside(width, MAX_WIDTH)) {
    return {
      fault: `--width must be a whole number from 1 to ${MAX_WIDTH} (default ${DEFAULT_WIDTH}).`,
    };
  }
  if (width !== undefined && method !== 'beam') return { fault: '--width needs --method beam.' };

  // Commander takes whatever follows --name for the name, even the next flag.
  if (flags.name?.startsWith('--')) return { fault: '--name needs a name after it.' };
  const name = (flags.name ?? method).trim().normalize();
  const nameFault = findNameFault(name);
  if (nameFault) return { fault: `--name is refused: ${nameFault}.` };
  return { name, plan: { shape, method, first: first && parseGuess(first), maxGuesses, width } };
}
