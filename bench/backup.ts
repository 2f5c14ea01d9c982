import { existsSync, renameSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '../src/engine/calendar.js';
import { backupPath, filesIn, listBackups, storageAt } from '../src/store/backup-files.js';
import { serversFor, writeArchive } from './support/archive.js';
import {
  assertFaultless,
  backedUp,
  benchmark,
  openDiscord,
  scratchDatabase,
  startReal,
} from './support/bots.js';
import { bystanders } from './support/bystanders.js';
import { serverId } from './support/cast.js';
import { percentile, rounded, verdict } from './support/figures.js';

const GAMES = 1_000_000;
const MOST_MS = 250;
const QUIET_MS = 20_000;

await benchmark(async () => {
  const storage = storageAt(scratchDatabase());
  writeArchive(storage.path, GAMES);
  const elsewhere = serversFor(GAMES);
  const servers = Array.from({ length: elsewhere + 1 }, (_, server) => serverId(server));
  const rig = await startReal(await openDiscord(servers), storage.path);
  const movesDuring = await bystanders(rig.discord, elsewhere);
  async function until(isDone: () => boolean): Promise<void> {
    while (!isDone()) {
      assertFaultless(rig);
      await sleep(100);
    }
  }

  await backedUp(rig.bot);
  const quiet = await movesDuring(() => sleep(QUIET_MS));

  // With its only copy made to look old, the bot makes another, and then removes that one.
  const [first] = listBackups(storage);
  if (!first?.id) throw new Error('The backup has gone.');
  const old = backupPath(storage, first.id, Date.now() - 31 * DAY_MS);
  renameSync(first.file, old);
  await until(() => filesIn(storage.folder).length > 1);
  const started = performance.now();
  const during = await movesDuring(() => until(() => !existsSync(old)));
  const seconds = rounded((performance.now() - started) / 1000);

  const megabytes = Math.round(statSync(storage.path).size / 1e6);
  console.log(
    `A backup of ${GAMES.toLocaleString('en')} games (${megabytes} MB) took ${seconds} s`,
  );
  const figures = (times: number[]): object => ({
    moves: times.length,
    'median ms': rounded(percentile(times, 0.5)),
    'p99 ms': rounded(percentile(times, 0.99)),
    'slowest ms': rounded(percentile(times, 1)),
    target: verdict(`< ${MOST_MS}`, percentile(times, 1) < MOST_MS),
  });
  console.table({ 'with no backup': figures(quiet), 'during the backup': figures(during) });
  assertFaultless(rig);
});
