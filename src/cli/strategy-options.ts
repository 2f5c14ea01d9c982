import { parseArgs } from 'node:util';
import { isCode } from '../engine/rules.js';
import { DEFAULT_WIDTH, METHODS, type Plan } from '../solver/strategies/build.js';
import { FILE_LIMITS, findNameFault, findShapeFault } from '../solver/strategies/strategy-file.js';

const MAX_WIDTH = 1000;

const OPTIONS = {
  pegs: { type: 'string' },
  colours: { type: 'string' },
  'no-repeats': { type: 'boolean' },
  method: { type: 'string' },
  first: { type: 'string' },
  'max-guesses': { type: 'string' },
  width: { type: 'string' },
  name: { type: 'string' },
} as const;

type Values = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];
type BuildOptions = { readonly name: string; readonly plan: Plan } | { readonly fault: string };

function wholeNumber(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return /^\d+$/.test(text) ? Number(text) : Number.NaN;
}

function outside(value: number | undefined, max: number): boolean {
  return value !== undefined && !(value >= 1 && value <= max);
}

function readValues(values: Values): BuildOptions {
  const pegs = wholeNumber(values.pegs);
  const colours = wholeNumber(values.colours);
  if (pegs === undefined) return { fault: '--pegs is missing.' };
  if (colours === undefined) return { fault: '--colours is missing.' };
  const shape = { pegs, colours, repeats: !values['no-repeats'] };
  const shapeFault = findShapeFault(shape);
  if (shapeFault) return { fault: `No such board: ${shapeFault}.` };

  if (values.method === undefined) return { fault: '--method is missing.' };
  const method = METHODS.find((known) => known === values.method);
  if (!method) return { fault: `--method "${values.method}" is not known.` };

  const { first } = values;
  if (first !== undefined && !isCode(shape, first)) {
    const digits = `${pegs} ${shape.repeats ? '' : 'different '}digits`;
    return { fault: `--first must be ${digits} from 1 to ${colours}, not "${first}".` };
  }
  const maxGuesses = wholeNumber(values['max-guesses']);
  if (outside(maxGuesses, FILE_LIMITS.guesses)) {
    return { fault: `--max-guesses must be a whole number from 1 to ${FILE_LIMITS.guesses}.` };
  }
  const width = wholeNumber(values.width);
  if (outside(width, MAX_WIDTH)) {
    return {
      fault: `--width must be a whole number from 1 to ${MAX_WIDTH} (default ${DEFAULT_WIDTH}).`,
    };
  }
  if (width !== undefined && method !== 'beam') return { fault: '--width needs --method beam.' };

  const name = (values.name ?? method).trim().normalize();
  const nameFault = findNameFault(name);
  if (nameFault) return { fault: `--name is refused: ${nameFault}.` };
  return { name, plan: { shape, method, first, maxGuesses, width } };
}

export function readBuildOptions(args: string[]): BuildOptions {
  let values: Values;
  try {
    values = parseArgs({ args, options: OPTIONS }).values;
  } catch (error) {
    return { fault: (error as Error).message.replaceAll('\n', ' ') };
  }
  return readValues(values);
}
