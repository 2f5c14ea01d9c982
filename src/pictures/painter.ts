import pLimit from 'p-limit';
import { packagePath } from '../package.js';
import { createWorkerPool, type WorkerPool } from '../worker-pool.js';
import type { Painter, Picture } from './types.js';

interface PainterOptions {
  /**
   * How long a picture may take from when it is asked for. It leaves time to answer without the
   * picture within Discord's 3 s.
   */
  readonly deadlineMs: number;
  /** How many pictures may be unfinished at once. */
  readonly capacity: number;
  readonly idleMs: number;
  /** A worker that spends this long on one picture is replaced. */
  readonly hungMs: number;
  readonly workerFile: string;
}

const DEFAULTS: PainterOptions = {
  deadlineMs: 1500,
  capacity: 32,
  idleMs: 300_000,
  hungMs: 15_000,
  workerFile: packagePath('dist', 'src', 'pictures', 'worker.js'),
};

function createPool({ workerFile, idleMs, hungMs }: PainterOptions): WorkerPool {
  return createWorkerPool({
    name: 'painter',
    workerFile,
    threads: 1,
    idleMs,
    hungMs,
    workerOptions: {
      // Canvases are freed from the worker's event loop, which waiting on atomics would block.
      atomics: 'disabled',
      // Otherwise each new worker reads every font on the machine.
      env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
    },
  });
}

/**
 * Pictures wait in the painter's own queue, and reach the pool one at a time. The deadline is not
 * left to Piscina, which cancels a task by ending its worker: a machine that is slow to start a
 * worker would then never finish a picture.
 */
export function createPainter(overrides: Partial<PainterOptions> = {}): Painter {
  const options = { ...DEFAULTS, ...overrides };
  const pool = createPool(options);
  const queue = pLimit(1);
  let closed = false;

  async function draw(picture: Picture): Promise<Buffer> {
    if (closed) throw new Error('The painter is closed.');
    const png = (await pool.run(picture)) as Uint8Array;
    return Buffer.from(png.buffer, png.byteOffset, png.byteLength);
  }

  function paint(picture: Picture): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      const unfinished = queue.activeCount + queue.pendingCount;
      if (unfinished >= options.capacity) {
        throw new Error(`The painter's queue is full, with ${unfinished} pictures.`);
      }
      let late = false;
      const deadline = setTimeout(() => {
        late = true;
        reject(new Error(`The picture was not drawn within ${options.deadlineMs} ms.`));
      }, options.deadlineMs);
      queue(async () => {
        if (!late) resolve(await draw(picture));
      })
        .catch(reject)
        .finally(() => clearTimeout(deadline));
    });
  }

  function close(): Promise<void> {
    closed = true;
    // The picture in hand is finished first, so that no worker is ended inside native code.
    return queue(() => pool.close());
  }

  return { paint, close };
}
