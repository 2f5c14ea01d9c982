import { GRADES } from '../src/engine/riddle.js';
import { LEVEL_NAMES, LEVELS, type Level, type Shape } from '../src/engine/rules.js';
import { deductions } from '../src/solver/coach/deductions/deduce.js';
import { isCheckable } from '../src/solver/coach/deductions/suppose.js';
import { createSolver } from '../src/solver/solver.js';
import type { Position } from '../src/solver/types.js';
import { positionsOf } from '../test/solver/coach/positions.js';
import { median, percentile, rounded, spread, verdict } from './support/figures.js';

const GAMES: Record<Level, number> = {
  easy: 150,
  normal: 150,
  hard: 100,
  expert: 30,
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

async function measureDeductions(shape: Shape, games: number, target?: number): Promise<object> {
  const positions: Position[] = positionsOf(shape, games, 1);
  const chains = positions.map((position) => [...deductions(position)]);
  const times = noTimes();
  for (const [index, position] of positions.entries()) {
    // A step is found by working through those before it, so a chain's last is its slowest.
    const last = Math.max(0, (chains[index]?.length ?? 0) - 1);
    await timed(times, () =>
      solver.deduce(
        '1',
        position,
        chains[index]?.slice(0, last).flatMap(({ facts }) => facts) ?? [],
      ),
    );
  }
  const steps = chains.flat();
  const share = (some: readonly unknown[]): number =>
    rounded((100 * some.length) / steps.length, 1);
  return {
    positions: positions.length,
    steps: steps.length,
    'named %': share(steps.filter(({ argument }) => argument.kind !== 'suppose')),
    'hard to check %': share(steps.filter((step) => !isCheckable(step))),
    ...spread(times.wall),
    'CPU, p99': Math.round(percentile(times.cpu, 0.99)),
    target: target ? verdict(`p99 < ${target}`, percentile(times.wall, 0.99) < target) : '',
  };
}

async function measureRiddles(level: Level, grade: (typeof GRADES)[number]): Promise<object> {
  const shape = LEVELS[level];
  const [making, solving] = [noTimes(), noTimes()];
  const [rows, steps]: [number[], number[]] = [[], []];
  for (let seed = 0; seed < RIDDLES; seed++) {
    const riddle = await timed(making, () => solver.riddle('1', shape, grade, seed));
    if (riddle.kind === 'busy') throw new Error('The queue is full.');
    const solution = await timed(solving, () => solver.solution('1', { shape, rows: riddle.rows }));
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
    'solution, max': Math.round(Math.max(...solving.wall)),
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
console.log("Each chain's last deduction, through the queue and a worker, in ms");
console.table(chains);

const riddles: Record<string, object> = {};
for (const level of LEVEL_NAMES) {
  for (const grade of GRADES) riddles[`${level}, ${grade}`] = await measureRiddles(level, grade);
}
console.log(`Making ${RIDDLES} riddles of each kind, in ms, with their median rows and steps`);
console.table(riddles);
await solver.close();
