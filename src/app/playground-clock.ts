import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

/** A clock that shows the machine's time plus however much has been skipped. */
interface PlaygroundClock {
  now(): number;
  skipTo(time: number): void;
}

/** The skipped time is kept beside the database, or a restart would put its games in the future. */
export function openPlaygroundClock(databasePath: string): PlaygroundClock {
  const file = `${databasePath}.clock`;
  if (existsSync(file) && !existsSync(databasePath)) rmSync(file);
  const kept = existsSync(file) ? readFileSync(file, 'utf8') : '';
  let skippedMs = /^\d{1,13}$/.test(kept) ? Number(kept) : 0;
  return {
    now: () => Date.now() + skippedMs,
    skipTo(time) {
      skippedMs = Math.max(skippedMs, time - Date.now());
      writeFileSync(file, String(skippedMs));
    },
  };
}
