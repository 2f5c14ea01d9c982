import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterEach, expect, test, vi } from 'vitest';
import { packagePath } from '../../src/package.js';
import { createPainter } from '../../src/pictures/painter.js';
import draw from '../../src/pictures/worker.js';

const CHART = { kind: 'chart', wins: [0, 2, 5], losses: 1 };
const BOARD = {
  kind: 'board',
  theme: 'classic',
  size: 'large',
  styles: { 1: { paint: 'pink', pattern: 'dots' } },
  pegs: 4,
  guesses: 10,
  rows: [{ guess: '1234', score: { black: 1, white: 2 } }],
  revealed: null,
};

const painters = [];
afterEach(() => {
  vi.useRealTimers();
  return Promise.all(painters.splice(0).map((painter) => painter.close()));
});

function patient(options) {
  painters.push(createPainter({ deadlineMs: 60_000, ...options }));
  return painters.at(-1);
}

function scripted(options) {
  const workerFile = fileURLToPath(new URL('scripted-worker.mjs', import.meta.url));
  const painter = patient({ workerFile, ...options });
  return { ...painter, ask: async (order = {}) => JSON.parse(await painter.paint(order)) };
}

/** Resolves only if the process ends by itself, with status 0. */
async function inOwnProcess(body) {
  const painter = pathToFileURL(packagePath('dist', 'src', 'pictures', 'painter.js'));
  const script = `import('${painter}').then(async ({ createPainter }) => {
    const board = ${JSON.stringify(BOARD)};
    const loaded = (name) => Object.keys(require.cache).some((path) => path.includes(name));
    ${body}
  })`;
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', script], {
    timeout: 100_000,
  });
  return stdout.trim();
}

test('the worker returns the PNG of each picture asked for', async () => {
  const painter = patient();
  const pngs = await Promise.all([BOARD, CHART].map(painter.paint));
  expect(pngs.map((png) => png.toString('latin1', 1, 4))).toEqual(['PNG', 'PNG']);
  expect(pngs[0].equals(draw(BOARD))).toBe(true);
  expect(pngs[1].equals(draw(CHART))).toBe(true);
});

test('a full queue refuses at once, and has room again when it has drained', async () => {
  const { ask } = scripted({ capacity: 2 });
  const accepted = [ask(), ask()];
  await expect(ask()).rejects.toThrow('queue is full');
  await Promise.all(accepted);
  expect(await ask()).toMatchObject({ drawn: 3 });
});

test('late pictures are rejected, those still waiting are never drawn, and the worker stays', async () => {
  const { ask } = scripted({ deadlineMs: 1500 });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { threadId } = await ask();
  const slow = ask({ ms: 300 }).catch((error) => error.message);
  const waiting = ask().catch((error) => error.message);
  await sleep(0);
  vi.advanceTimersByTime(1500);
  expect([await slow, await waiting]).toEqual(
    Array(2).fill('The picture was not drawn within 1500 ms.'),
  );
  expect(await ask()).toEqual({ threadId, drawn: 3 });
});

test.each([
  ['exit', 'exited'],
  ['throw', 'Out of ink'],
  ['hang', 'aborted'],
])('a worker told to %s costs one picture', async (act, cause) => {
  const { ask } = scripted({ hungMs: 4000 });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  // A worker must be running before it can hang.
  if (act === 'hang') await ask();
  const [failed, next] = [expect(ask({ act })).rejects.toThrow(cause), ask()];
  if (act === 'hang') {
    await sleep(50);
    vi.advanceTimersByTime(4000);
  }
  await failed;
  expect(await next).toMatchObject({ drawn: 1 });
});

test.each([
  ['fails', {}, { act: 'fail-later' }],
  ['times out', { idleMs: 20 }, {}],
])('an idle worker that %s is replaced for the next picture', async (_, options, order) => {
  const { ask } = scripted(options);
  const { threadId } = await ask(order);
  const signal = new BroadcastChannel('fail now');
  signal.postMessage(null);
  signal.close();
  await vi.waitFor(
    async () => {
      await sleep(200);
      expect((await ask()).threadId).not.toBe(threadId);
    },
    { timeout: 30_000 },
  );
});

test('a missing worker file is named in each rejection', async () => {
  const painter = patient({ workerFile: packagePath('no-such-worker.js') });
  await expect(painter.paint(CHART)).rejects.toThrow('no-such-worker.js');
  await expect(painter.paint(CHART)).rejects.toThrow('no-such-worker.js');
});

test('closing finishes the picture in hand and refuses the rest', async () => {
  const { ask, close } = scripted();
  const inHand = ask({ ms: 100 });
  const waiting = ask().catch((error) => error.message);
  await sleep(0);
  await close();
  expect(await inHand).toMatchObject({ drawn: 1 });
  expect(await waiting).toBe('The painter is closed.');
  await expect(ask()).rejects.toThrow('closed');
});

test('piscina loads when first needed, canvas never on the main thread, and the process can end', async () => {
  const output = await inOwnProcess(`
    const painter = createPainter({ deadlineMs: 60000 });
    const before = loaded('piscina');
    await painter.paint(board);
    console.log(JSON.stringify({ before, after: loaded('piscina'), canvas: loaded('canvas') }));`);
  expect(JSON.parse(output)).toEqual({ before: false, after: true, canvas: false });
});

test('the process outlives workers that idle out or are closed, and their pictures are alike', async () => {
  const output = await inOwnProcess(`
    const pictures = new Set();
    for (let round = 0; round < 2; round++) {
      const painter = createPainter({ deadlineMs: 60000, idleMs: 1 });
      pictures.add((await painter.paint(board)).toString('hex'));
      await new Promise((resolve) => setTimeout(resolve, 100));
      pictures.add((await painter.paint(board)).toString('hex'));
      await painter.close();
    }
    console.log(pictures.size);`);
  expect(output).toBe('1');
});
