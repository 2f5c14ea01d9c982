import { parseArgs } from 'node:util';
import { simulate } from '../test/simulation/simulation.js';
import { cleanUp, scratchFolder } from '../test/support/process.js';

const DEFAULTS = {
  seed: 1,
  interactions: 100_000,
  kills: 100,
  drops: 50,
  players: 200,
  servers: 24,
};
const FLAGS = Object.keys(DEFAULTS);

function readPlan(): typeof DEFAULTS {
  const options = Object.fromEntries(FLAGS.map((flag) => [flag, { type: 'string' } as const]));
  const given = Object.entries(parseArgs({ options }).values).map(([flag, text]) => {
    const least = ['seed', 'kills', 'drops'].includes(flag) ? 0 : 1;
    if (/^\d{1,9}$/.test(String(text)) && Number(text) >= least) return [flag, Number(text)];
    throw new Error(`--${flag} must be a whole number, at least ${least}.`);
  });
  return { ...DEFAULTS, ...Object.fromEntries(given) };
}

let plan: typeof DEFAULTS;
try {
  plan = readPlan();
} catch (error) {
  const usage = FLAGS.map((flag) => `[--${flag} N]`).join(' ');
  console.error(`${(error as Error).message}\nUsage: npm run simulate -- ${usage}`);
  process.exit(2);
}

const started = performance.now();
const seconds = (): number => Math.round((performance.now() - started) / 1000);
const { problems, coverage, databasePath } = await simulate({
  ...plan,
  folder: scratchFolder(),
  progress(interactions, kills) {
    if (kills % 10 === 0)
      console.log(`${seconds()} s: ${interactions} interactions, ${kills} kills`);
  },
});

console.log(`\n${coverage}\n`);
if (problems.length === 0) {
  console.log(`Seed ${plan.seed}: nothing lost or left stale, in ${seconds()} s.`);
  await cleanUp();
} else {
  console.error(
    `${problems.join('\n')}\nSeed ${plan.seed} failed. Its database is ${databasePath}.`,
  );
  process.exitCode = 1;
}
