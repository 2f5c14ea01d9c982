import { cpSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Locale } from 'discord-api-types/v10';
import { packagePath } from '../src/package.js';
import { EMOJI_READY, scratchFolder, startBot } from '../test/support/process.js';
import { assertFaultless, benchmark, openDiscord } from './support/bots.js';
import { serverId } from './support/cast.js';
import { inTurn, median, rounded, verdict } from './support/figures.js';
import { cpuMs, peakMiB, residentMiB } from './support/machine.js';

const STARTS = 9;
const SETTLING_MS = 2000;
const MOST_GROWTH = 1.15;
const EIGHT = ['en', 'de', 'es-ES', 'es-419', 'fr', 'pt-BR', 'ru', 'ja', 'hu'];
const ALL = ['en', ...Object.values(Locale).filter((locale) => !locale.startsWith('en-'))];

/** A copy of the built package. */
function packageWith(languages: readonly string[]): string {
  const folder = scratchFolder();
  for (const part of ['package.json', 'bin', 'dist', 'assets']) {
    cpSync(packagePath(part), join(folder, part), { recursive: true });
  }
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'));
  const locales = join(folder, 'assets', 'locales');
  for (const file of readdirSync(locales)) {
    if (!languages.some((language) => file === `${language}.json`)) rmSync(join(locales, file));
  }
  return folder;
}

async function prepare(languages: readonly string[]) {
  const cwd = packageWith(languages);
  const discord = await openDiscord([serverId(0)]);
  const command = [process.execPath, join(cwd, 'bin', 'mastermind-bot.js')];
  const start = () => startBot(discord, { cwd, command });
  // The first start also registers the commands and uploads the emoji.
  const first = await start();
  await first.says(EMOJI_READY);
  await first.stop();
  return { discord, start, runs: [] as Record<string, number>[] };
}

await benchmark(async () => {
  const [few, many] = [await prepare(EIGHT), await prepare(ALL)];
  for (let round = 0; round < STARTS; round++) {
    for (const { discord, start, runs } of inTurn([few, many], round)) {
      const started = performance.now();
      const bot = await start();
      const ready = performance.now() - started;
      await setTimeout(SETTLING_MS);
      runs.push({
        'until ready, ms': ready,
        'processor time, ms': cpuMs(bot.pid),
        'peak memory, MiB': peakMiB(bot.pid),
        'memory once settled, MiB': residentMiB(bot.pid),
      });
      assertFaultless({ discord, bot });
      await bot.stop();
    }
  }
  const rows = Object.keys(few.runs[0] ?? {}).map((figure) => {
    const [eight = 0, all = 0] = [few, many].map(({ runs }) =>
      median(runs.map((run) => run[figure] ?? 0)),
    );
    const target = verdict(`≤ ${MOST_GROWTH}×`, all / eight <= MOST_GROWTH);
    return [
      figure,
      { eight: rounded(eight, 0), all: rounded(all, 0), ratio: rounded(all / eight), target },
    ];
  });
  console.log(
    `A start with ${EIGHT.length} and with ${ALL.length} catalogues, median of ${STARTS}`,
  );
  console.table(Object.fromEntries(rows));
});
