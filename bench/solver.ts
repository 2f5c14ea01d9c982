import { monitorEventLoopDelay } from 'node:perf_hooks';
import { allCodes, narrow, unpack } from '../src/engine/packed.js';
import { drawCode, LEVEL_NAMES, LEVELS, type Level, type Random } from '../src/engine/rules.js';
import { scoreGuess } from '../src/engine/score.js';
import { createSolver } from '../src/solver/solver.js';
import type { Position, Solver } from '../src/solver/types.js';

const GAMES = 60;
const QUEUED_REVIEWS = 12;
const HINT_MS: Record<Level, number> = {
  easy: 300,
  normal: 300,
  hard: 300,
  expert: 1500,
  numbers: 300,
};
const REVIEW_MS: Record<Level, number> = {
  easy: 2000,
  normal: 2000,
  hard: 5000,
  expert: 5000,
  numbers: 5000,
};

let seed = 1;
const random: Random = (bound) => {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % bound;
};

/** By turns: a player who guesses possible codes, one who opens in one colour, one who guesses blind. */
function playGame(level: Level, index: number): Position {
  const shape = LEVELS[level];
  const code = drawCode(shape, random);
  const rows: Position['rows'][number][] = [];
  let codes = allCodes(shape);
  while (rows.at(-1)?.guess !== code && rows.length < shape.guesses) {
    let guess = unpack(codes[random(codes.length)] as number);
    if (index % 3 === 1 && shape.repeats && rows.length <= index % 2) {
      guess = String(rows.length + 1).repeat(shape.pegs);
    }
    if (index % 3 === 2) guess = drawCode(shape, random);
    const row = { guess, score: scoreGuess(code, guess) };
    rows.push(row);
    codes = narrow(shape.pegs, codes, row);
  }
  return { shape, rows };
}

async function withSolver<T>(work: (solver: Solver) => Promise<T>): Promise<T> {
  const solver = createSolver({ strategiesDir: 'bench/no-strategies', warn: console.warn });
  try {
    return await work(solver);
  } finally {
    await solver.close();
  }
}

const table: Record<string, object> = {};

/** Each series has a solver of its own, so its first job pays for starting the worker. */
async function measure(
  name: string,
  task: 'bestGuess' | 'review',
  positions: readonly Position[],
  targetMs: number,
): Promise<void> {
  const times: number[] = [];
  const used = process.cpuUsage();
  await withSolver(async (solver) => {
    for (const position of positions) {
      const started = performance.now();
      await solver[task]('1', position);
      times.push(performance.now() - started);
    }
  });
  const { user, system } = process.cpuUsage(used);
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number =>
    Math.round(sorted[Math.ceil(share * sorted.length) - 1] as number);
  table[name] = {
    jobs: times.length,
    first: Math.round(times[0] as number),
    median: at(0.5),
    p99: at(0.99),
    max: at(1),
    'mean CPU': Math.round((user + system) / 1000 / times.length),
    target: `p99 < ${targetMs} ${at(0.99) < targetMs ? 'met' : 'MISSED'}`,
  };
}

for (const level of LEVEL_NAMES) {
  const games = Array.from({ length: GAMES }, (_, index) => playGame(level, index + 1));
  const turns = games.flatMap(({ shape, rows }) =>
    rows.slice(0, 4).map((_, turn) => ({ shape, rows: rows.slice(0, turn) })),
  );
  await measure(`hint, ${level}`, 'bestGuess', turns, HINT_MS[level]);
  await measure(`review, ${level}`, 'review', games, REVIEW_MS[level]);
}
console.log('Hints and reviews through the queue and a worker, in ms');
console.table(table);

const games = Array.from({ length: QUEUED_REVIEWS }, (_, index) => playGame('expert', index));
const delay = monitorEventLoopDelay({ resolution: 1 });
const started = performance.now();
delay.enable();
await withSolver((solver) => Promise.all(games.map((game, at) => solver.review(`${at}`, game))));
delay.disable();
const longest = delay.max / 1e6;
console.log(
  `${QUEUED_REVIEWS} expert reviews at once took ${Math.round(performance.now() - started)} ms.`,
  `Longest event-loop delay: ${longest.toFixed(1)} ms (target < 250 ${longest < 250 ? 'met' : 'MISSED'})`,
);
