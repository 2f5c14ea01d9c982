import { digitsOf, symbolsOf } from '../engine/symbols.js';
import { buildTree, type Plan } from '../solver/strategies/build.js';
import { type Figures, replay } from '../solver/strategies/replay.js';
import {
  FILE_LIMITS,
  makeStrategyFile,
  printable,
  readStrategyFile,
} from '../solver/strategies/strategy-file.js';
import type { Strategy } from '../solver/strategies/tree.js';

/**
 * Resolves with an exit status once the text is written, so that exiting cannot cut a piped file
 * short.
 */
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

function describe({ name, rules }: Strategy, figures: Figures): string {
  const repeats = rules.repeats ? 'with repeats' : 'no repeats';
  return `${name}: ${rules.pegs} pegs, ${rules.colours} ${symbolsOf(rules).kind}, ${repeats}
Codes: ${figures.codes}
Total: ${figures.total}
Average: ${(figures.total / figures.codes).toFixed(4)}
Worst case: ${figures.worst}
Distribution (solved in 1, 2, 3... guesses): ${figures.distribution.join(', ')}
`;
}

export async function buildCommand(name: string, plan: Plan): Promise<number> {
  const started = performance.now();
  const report = (text: string): void => {
    process.stderr.write(`[${((performance.now() - started) / 1000).toFixed(1)} s] ${text}\n`);
  };
  const tree = buildTree({ ...plan, report });
  const figures = tree && replay(plan.shape, tree);
  if (!tree || !figures) {
    const within = `every code within ${plan.maxGuesses} guesses`;
    const opening = plan.first === undefined ? '' : ` that opens with ${digitsOf(plan.first)}`;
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

export async function verifyCommand(file: string): Promise<number> {
  const reading = readStrategyFile(file);
  if (reading.kind === 'fault') return fail(`${file}: ${reading.fault}`);
  return print(describe(reading.strategy, reading.figures));
}
