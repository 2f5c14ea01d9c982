import type { Piscina } from 'piscina';

export interface PoolSettings {
  readonly workerFile: string;
  readonly threads: number;
  /** A worker idle this long exits, and its trees and findings go with it. */
  readonly idleMs: number;
  /** A job still running after this long has hung, and its worker is ended. */
  readonly hungMs: number;
}

export interface Pool {
  run(job: unknown): Promise<unknown>;
  close(): Promise<void>;
}

/** Workers that start with their first job. Neither they nor piscina cost anything until then. */
export function createPool({ workerFile, threads, idleMs, hungMs }: PoolSettings): Pool {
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
    });
    // A worker that dies between jobs has cost none, and the next job starts another.
    piscina.on('error', () => {});
    return piscina;
  }

  return {
    async run(job) {
      if (!closed) starting ??= start();
      const piscina = await starting;
      if (closed || !piscina) throw new Error('The solver is closed.');
      const hung = new AbortController();
      const timer = setTimeout(() => hung.abort(), hungMs);
      try {
        // Named for each job: piscina restarts without end a worker whose default file fails to load.
        return await piscina.run(job, { filename: workerFile, signal: hung.signal });
      } catch (error) {
        throw hung.signal.aborted ? new Error(`The solver gave no answer in ${hungMs} ms.`) : error;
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
