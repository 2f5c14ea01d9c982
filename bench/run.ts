import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describeMachine } from './support/machine.js';

const BENCHMARKS = [
  'guess',
  'trips',
  'history',
  'languages',
  'reviews',
  'delay',
  'backup',
  'morning',
  'nights',
  'solver',
  'coach',
  'trees',
  'races',
  'memory',
  'soak',
];
const SOAK_LENGTH = /^--soak-seconds=([1-9]\d+)$/;

const words = process.argv.slice(2);
const stray = words.find((word) => !BENCHMARKS.includes(word) && !SOAK_LENGTH.test(word));
if (stray !== undefined) {
  console.error(`Cannot read "${stray}".`);
  console.error(`Usage: npm run bench -- [${BENCHMARKS.join('] [')}] [--soak-seconds=10 or more]`);
  process.exit(2);
}
const named = words.filter((word) => BENCHMARKS.includes(word));
const seconds = words.flatMap((word) => SOAK_LENGTH.exec(word)?.[1] ?? []);

console.log(describeMachine());
for (const name of named.length > 0 ? named : BENCHMARKS) {
  console.log(`\n=== ${name} ===`);
  // A process each, so that none inherits another's heap or compiled code.
  const file = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  const args = [...process.execArgv, file, ...(name === 'soak' ? seconds : [])];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) {
    console.error(`${name} did not finish.`);
    process.exitCode = 1;
  }
}
