import { buildTree, METHODS } from '../solver/strategies/build.js';
import { type Figures, replay } from '../solver/strategies/replay.js';
import {
  FILE_LIMITS,
  makeStrategyFile,
  printable,
  readStrategyFile,
} from '../solver/strategies/strategy-file.js';
import type { Strategy } from '../solver/strategies/tree.js';
import { readBuildOptions } from './strategy-options.js';

const USAGE = `Usage:
  mastermind-bot strategy build --pegs N --colours N [--no-repeats] --method METHOD
      [--first CODE] [--max-guesses N] [--width N] [--name TEXT] > FILE
  mastermind-bot strategy verify FILE

Methods: ${METHODS.join(', ')}
`;

/** Waits for the text to leave, so that an exit straight afterwards cannot cut a piped file short. */
function print(text: string): Promise<number> {
  return new Promise((resolve) => {
    process.stdout.once('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') fail(`The output could not be written: ${error.message}`);
    });
    process.stdout.write(text, (error) => resolve(error ? 1 : 0));
  });
}

function fail(message: string): number {
  process.stderr.write(`${printable(message)}\n`);
  return 1;
}

function misuse(message: string): number {
  process.stderr.write(`${printable(message)}\n\n${USAGE}`);
  return 2;
}

function describe({ name, rules }: Strategy, figures: Figures): string {
  const repeats = rules.repeats ? 'with repeats' : 'no repeats';
  return `${name}: ${rules.pegs} pegs, ${rules.colours} colours, ${repeats}
Codes: ${figures.codes}
Total: ${figures.total}
Average: ${(figures.total / figures.codes).toFixed(4)}
Worst case: ${figures.worst}
Distribution (solved in 1, 2, 3... guesses): ${figures.distribution.join(', ')}
`;
}

async function build(args: string[]): Promise<number> {
  const options = readBuildOptions(args);
  if ('fault' in options) return misuse(options.fault);
  const { name, plan } = options;
  const started = performance.now();
  const report = (text: string): void => {
    process.stderr.write(`[${((performance.now() - started) / 1000).toFixed(1)} s] ${text}\n`);
  };
  const tree = buildTree({ ...plan, report });
  const figures = tree && replay(plan.shape, tree);
  if (!tree || !figures) {
    const within = `every code within ${plan.maxGuesses} guesses`;
    const opening = plan.first === undefined ? '' : ` that opens with ${plan.first}`;
    return fail(
      plan.method === 'optimal'
        ? `No strategy${opening} solves ${within}. Raise --max-guesses.`
        : `The ${plan.method} method did not solve ${within}. Raise --max-guesses, or try a wider beam.`,
    );
  }
  if ('gap' in figures) throw new Error(`The built tree is incomplete: ${figures.gap}`);
  if (figures.worst > FILE_LIMITS.guesses) {
    return fail(`The tree needs ${figures.worst} guesses; a file may hold ${FILE_LIMITS.guesses}.`);
  }
  const strategy = { name, rules: plan.shape, tree };
  process.stderr.write(describe(strategy, figures));
  return print(makeStrategyFile(strategy));
}

async function verify([file, ...extra]: string[]): Promise<number> {
  if (file === undefined || extra.length > 0) return misuse('strategy verify takes one file.');
  const reading = readStrategyFile(file);
  if (reading.kind === 'fault') return fail(`${file}: ${reading.fault}`);
  return print(describe(reading.strategy, reading.figures));
}

/** Runs `strategy` with the arguments after it, and returns the exit code. */
export async function strategyCommand(args: string[]): Promise<number> {
  const [action, ...rest] = args;
  if (args.includes('--help') || args.includes('-h')) return print(USAGE);
  if (action === 'build') return build(rest);
  if (action === 'verify') return verify(rest);
  return misuse(
    `strategy needs build or verify${action === undefined ? '' : `, not "${action}"`}.`,
  );
}
