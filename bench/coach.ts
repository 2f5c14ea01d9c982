import { GRADES } from '../src/engine/riddle.js';
import { LEVEL_NAMES, LEVELS, type Level, type Shape } from '../src/engine/rules.js';
import type { Deduction } from '../src/solver/coach/deductions/types.js';
import { createSolver } from '../src/solver/solver.js';
import type { Position } from '../src/solver/types.js';
import { positionsOf } from '../test/solver/coach/positions.js';
import { median, percentile, rounded, spread, verdict } from './support/figures.js';

const GAMES: Record<Level, number> = {
  easy: 150,
  normal: 150,
  hard: 100,
  expert: 60,
  numbers: 100,
};
const RIDDLES = 20;
const DEDUCTION_MS: Record<Level, number> = {
  easy: 300,
  normal: 300,
  hard: 300,
  expert: 1500,
  numbers: 300,
};
const RIDDLE_MS: Partial<Record<Level, number>> = { normal: 1000, expert: 5000, numbers: 2000 };

/** The custom boards of most codes, with colours and with digits. */
const LARGEST: Record<string, Shape> = {
  '6×8': { pegs: 6, colours: 8, repeats: true },
  '5×10': { pegs: 5, colours: 10, repeats: true },
  '6×10, no repeats': { pegs: 6, colours: 10, repeats: false },
};
const GAMES_ON_LARGEST = 10;

const solver = createSolver({ strategiesDir: 'bench/no-strategies', warn: console.warn });

/** In ms. Processor time counts every thread, and changes little when the machine is busy. */
interface Times {
  readonly wall: number[];
  readonly cpu: number[];
}

const noTimes = (): Times => ({ wall: [], cpu: [] });

async function timed<Answer>(times: Times, job: () => Promise<Answer>): Promise<Answer> {
  const [started, used] = [performance.now(), process.cpuUsage()];
  const answer = await job();
  times.wall.push(performance.now() - started);
  const { user, system } = process.cpuUsage(used);
  times.cpu.push((user + system) / 1000);
  return answer;
}

/** Asks for one step after another, as a player who has been shown nothing would. */
async function followChain(times: Times, position: Position) {
  const steps: Deduction[] = [];
  for (;;) {
    const shown = steps.flatMap(({ facts }) => facts);
    const answer = await timed(times, () => solver.deduce('1', position, shown));
    if (answer.kind === 'busy') throw new Error('The queue is full.');
    if (answer.deduction) steps.push(answer.deduction);
    if (!answer.more) return { steps, stopsShort: answer.stopsShort };
  }
}

async function measureDeductions(shape: Shape, games: number, target?: number): Promise<object> {
  const times = noTimes();
  const chains = [];
  for (const position of positionsOf(shape, games, 1))
    chains.push(await followChain(times, position));
  const steps = chains.flatMap((chain) => chain.steps);
  const share = <Item>(all: readonly Item[], counts: (item: Item) => unknown): number =>
    rounded((100 * all.filter(counts).length) / all.length, 1);
  return {
    positions: chains.length,
    steps: median(chains.map((chain) => chain.steps.length)),
    'supposing %': share(steps, ({ supposition }) => supposition),
    'stops short %': share(chains, ({ stopsShort }) => stopsShort),
    ...spread(times.wall),
    'CPU, p99': Math.round(percentile(times.cpu, 0.99)),
    'CPU, max': Math.round(Math.max(...times.cpu)),
    target: target ? verdict(`p99 < ${target}`, percentile(times.wall, 0.99) < target) : '',
  };
}

async function measureRiddles(level: Level, grade: (typeof GRADES)[number]): Promise<object> {
  const shape = LEVELS[level];
  const making = noTimes();
  const [rows, steps]: [number[], number[]] = [[], []];
  for (let seed = 0; seed < RIDDLES; seed++) {
    const riddle = await timed(making, () => solver.riddle('1', shape, grade, seed));
    if (riddle.kind === 'busy') throw new Error('The queue is full.');
    const solution = await solver.solution('1', { shape, rows: riddle.rows });
    if (solution.kind === 'busy') throw new Error('The queue is full.');
    rows.push(riddle.rows.length);
    steps.push(solution.steps.length);
  }
  const [slowest, target] = [Math.max(...making.wall), RIDDLE_MS[level]];
  return {
    rows: median(rows),
    steps: median(steps),
    median: Math.round(median(making.wall)),
    max: Math.round(slowest),
    'CPU, max': Math.round(Math.max(...making.cpu)),
    target: target ? verdict(`max < ${target}`, slowest < target) : '',
  };
}

const chains: Record<string, object> = {};
for (const level of LEVEL_NAMES) {
  chains[level] = await measureDeductions(LEVELS[level], GAMES[level], DEDUCTION_MS[level]);
}
for (const [name, shape] of Object.entries(LARGEST)) {
  chains[name] = await measureDeductions(shape, GAMES_ON_LARGEST);
}
console.log(
  "Each position's median steps, and every deduction through the queue and a worker, in ms",
);
console.table(chains);

const riddles: Record<string, object> = {};
for (const level of LEVEL_NAMES) {
  for (const grade of GRADES) riddles[`${level}, ${grade}`] = await measureRiddles(level, grade);
}
console.log(`Making ${RIDDLES} riddles of each kind, in ms, with their median rows and steps`);
console.table(riddles);
await solver.close();
