const RECHECK_MS = 100;

/** Tells listeners that something changed, and lets a caller wait for a state. */
export class Changes {
  readonly #listeners = new Set<() => void>();

  announce(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves with the first truthy result of `look`, and rejects if it throws or time runs out. */
  until<T>(look: () => T, what: string, patienceMs: number): Promise<NonNullable<T>> {
    const started = performance.now();
    return new Promise((resolve, reject) => {
      const check = (): void => {
        try {
          const found = look();
          if (!found && performance.now() - started < patienceMs) return;
          stop();
          if (found) resolve(found);
          else reject(new Error(`Waited ${patienceMs} ms in vain for ${what}.`));
        } catch (error) {
          stop();
          reject(error);
        }
      };
      // An injected clock moves without announcing it.
      const timer = setInterval(check, RECHECK_MS);
      const unlisten = this.listen(check);
      const stop = (): void => {
        clearInterval(timer);
        unlisten();
      };
      check();
    });
  }
}
