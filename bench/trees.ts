import type { Shape } from '../src/engine/rules.js';
import { createKernelRater } from '../src/solver/search/kernel.js';
import { createScalarRater, type Rater } from '../src/solver/search/rater.js';
import { buildTree, type Plan } from '../src/solver/strategies/build.js';
import { replay } from '../src/solver/strategies/replay.js';

interface Case extends Plan {
  /** The most that the kernel's build should take. */
  readonly targetSeconds?: number;
}

/** The kernel earns its place by making whole 5×8 jobs this many times as fast. */
const TARGET_RATIO = 2;

function board(pegs: number, colours: number, repeats = true): Shape {
  return { pegs, colours, repeats };
}

const CASES: readonly Case[] = [
  { shape: board(4, 6), method: 'simple' },
  { shape: board(4, 6), method: 'knuth' },
  { shape: board(4, 6), method: 'expected-size' },
  { shape: board(4, 6), method: 'most-parts' },
  { shape: board(4, 6), method: 'optimal', targetSeconds: 1 },
  { shape: board(4, 6), method: 'optimal', maxGuesses: 5, targetSeconds: 30 },
  { shape: board(3, 4), method: 'optimal' },
  { shape: board(4, 4), method: 'optimal', targetSeconds: 30 },
  { shape: board(4, 5), method: 'optimal', targetSeconds: 30 },
  { shape: board(4, 6, false), method: 'optimal', targetSeconds: 30 },
  { shape: board(4, 7, false), method: 'optimal', targetSeconds: 30 },
  { shape: board(4, 8), method: 'knuth' },
  { shape: board(4, 8), method: 'beam', first: '1123', width: 15, maxGuesses: 6 },
  { shape: board(4, 10, false), method: 'beam', width: 5, maxGuesses: 7 },
  // A third of the best C++ times that we know of, which were taken on a slower machine.
  { shape: board(5, 8), method: 'most-parts', first: '11223', targetSeconds: 5.6 / 3 },
  { shape: board(5, 8), method: 'knuth', first: '11223', targetSeconds: 12.7 / 3 },
  { shape: board(5, 8), method: 'entropy', first: '11223' },
];

function time(plan: Plan, rater: Rater): { total: number; wall: number; cpu: number } {
  const [started, used] = [performance.now(), process.cpuUsage()];
  const tree = buildTree({ ...plan, rater });
  const { user, system } = process.cpuUsage(used);
  const wall = (performance.now() - started) / 1000;
  const figures = tree && replay(plan.shape, tree);
  if (!figures || 'gap' in figures) throw new Error(`${nameOf(plan)} gave no complete tree`);
  return { total: figures.total, wall, cpu: (user + system) / 1e6 };
}

function nameOf({ shape, method, width, maxGuesses }: Plan): string {
  const words = [`${shape.pegs}×${shape.colours}`, shape.repeats || 'no repeats', method, width];
  return [...words, maxGuesses && `within ${maxGuesses}`]
    .filter((word) => word !== undefined && word !== true)
    .join(' ');
}

const table: Record<string, object> = {};
for (const plan of CASES) {
  const kernel = time(plan, createKernelRater(plan.shape.pegs));
  const scalar = time(plan, createScalarRater(plan.shape.pegs));
  if (kernel.total !== scalar.total) throw new Error(`${nameOf(plan)}: the two paths disagree`);
  const ratio = scalar.cpu / kernel.cpu;
  const targets = [
    plan.targetSeconds && [
      `< ${plan.targetSeconds.toFixed(1)} s`,
      kernel.wall < plan.targetSeconds,
    ],
    plan.shape.pegs === 5 && [`≥ ${TARGET_RATIO}×`, ratio >= TARGET_RATIO],
  ].filter((target) => Array.isArray(target));
  table[nameOf(plan)] = {
    total: kernel.total,
    'wall s': Number(kernel.wall.toFixed(3)),
    'CPU s': Number(kernel.cpu.toFixed(3)),
    'scalar CPU s': Number(scalar.cpu.toFixed(3)),
    ratio: Number(ratio.toFixed(1)),
    target: targets.map(([text, met]) => `${text} ${met ? 'met' : 'MISSED'}`).join(', '),
  };
}
console.log('Whole trees, one run each, with the kernel and on the scalar path');
console.table(table);
