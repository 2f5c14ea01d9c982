import type { Piscina } from 'piscina';

type PiscinaOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/**
 * Left alone, V8 lets each worker's garbage pile up as if it had the machine to itself. Frequent
 * collections also release the native memory behind a canvas's small handles.
 */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 512 };

interface WorkerPoolSettings {
  /** What to call the pool in error messages, such as "solver". */
  readonly name: string;
  readonly workerFile: string;
  readonly threads: number;
  /** A worker idle this long exits, and what it had cached goes with it. */
  readonly idleMs: number;
  /** A job still running after this long has hung, and its worker is ended. */
  readonly hungMs: number;
  readonly workerOptions?: Pick<PiscinaOptions, 'atomics' | 'env'>;
}

export interface WorkerPool {
  run(job: unknown): Promise<unknown>;
  /** Ends the workers at once, which fails any job that is running. */
  close(): Promise<void>;
}

/** Workers that start with their first job. Neither they nor piscina cost anything until then. */
export function createWorkerPool(settings: WorkerPoolSettings): WorkerPool {
  const { name, workerFile, threads, idleMs, hungMs, workerOptions } = settings;
  let starting: Promise<Piscina> | undefined;
  let closed = false;

  async function start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const piscina = new Piscina({
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: idleMs,
      recordTiming: false,
      // The worker is plain JavaScript: a loader that the main thread runs under only slows its start.
      execArgv: [],
      resourceLimits: RESOURCE_LIMITS,
      ...workerOptions,
    });
    // A worker that dies between jobs has lost no work, and the next job starts another.
    piscina.on('error', () => {});
    return piscina;
  }

  return {
    async run(job) {
      if (!closed) starting ??= start();
      const piscina = await starting;
      if (closed || !piscina) throw new Error(`The ${name} is closed.`);
      const hung = new AbortController();
      const timer = setTimeout(() => hung.abort(), hungMs);
      try {
        // The file is named with each job, since piscina endlessly restarts a worker whose default
        // file fails to load.
        return await piscina.run(job, { filename: workerFile, signal: hung.signal });
      } catch (error) {
        if (!hung.signal.aborted) throw error;
        throw new Error(`The ${name} gave no answer in ${hungMs} ms, so its job was aborted.`);
      } finally {
        clearTimeout(timer);
      }
    },
    async close() {
      closed = true;
      await (await starting)?.destroy();
    },
  };
}
