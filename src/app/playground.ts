import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fetchApplication } from '../discord/application.js';
import { createLog } from '../ops/log.js';
import {
  type Playground,
  type PlaygroundOptions,
  startPlayground,
} from '../playground/playground.js';
import type { Skip } from '../playground/protocol.js';
import { DatabaseOperatorError } from '../store/database-faults.js';
import { createBot } from './bot.js';
import { runUntilStopped } from './lifetime.js';
import { OperatorError } from './operator-error.js';
import { openPlaygroundClock } from './playground-clock.js';
import { prepareSkip } from './playground-skips.js';
import type { Settings } from './settings.js';

/** The same bot as `run`, with a stand-in for Discord and a database of its own. */
export async function runPlayground(settings: Settings): Promise<void> {
  const databasePath = settings('PLAYGROUND_DATABASE_PATH');
  if (isSameFile(databasePath, settings('DATABASE_PATH'))) {
    throw new OperatorError(
      'PLAYGROUND_DATABASE_PATH names the real database. Give the playground a file of its own.',
    );
  }
  const { now: clock, skipTo } = openPlaygroundClock(databasePath);
  let skip: Skip = async () => {};
  const playground = await listen({
    port: settings('PORT'),
    now: clock,
    skip: (to) => skip(to),
  });
  try {
    const access = { token: playground.token, apiUrl: playground.apiUrl };
    const log = createLog(settings('LOG_LEVEL'), access.token);
    // The usual start-up messages would bury the line that gives the playground's address.
    if (log.level === 'info') log.level = 'warn';
    const bot = asPlayground(() =>
      createBot({ access, databasePath, settings, log, playground: { clock } }),
    );
    skip = async (to) => {
      for (const time of prepareSkip(bot.services, playground.serverId, to)) {
        skipTo(time);
        await bot.announceNow();
      }
    };
    await runUntilStopped(bot, log, async (signal) => {
      await bot.openHealth();
      const application = await fetchApplication(access);
      await bot.chores.register(application, null);
      await bot.chores.uploadEmoji(application);
      await bot.gateway.connect(signal);
      bot.chores.prune();
      bot.keepScreen();
      console.log(`The playground is at ${playground.url} (Ctrl+C stops it).`);
    });
  } finally {
    await playground.close();
  }
}

async function listen(options: PlaygroundOptions): Promise<Playground> {
  const { port } = options;
  try {
    return await startPlayground(options);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall !== 'listen') throw error;
    const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
    throw new OperatorError(
      `Port ${port} ${cause}. Set PORT to another, or to 0 for any free one.`,
    );
  }
}

/** Runs `open`, and makes its advice name PLAYGROUND_DATABASE_PATH instead of DATABASE_PATH. */
function asPlayground<Result>(open: () => Result): Result {
  try {
    return open();
  } catch (error) {
    if (!(error instanceof DatabaseOperatorError)) throw error;
    throw new OperatorError(error.message.replace(' DATABASE_PATH ', ' PLAYGROUND_DATABASE_PATH '));
  }
}

function isSameFile(one: string, other: string): boolean {
  if (resolve(one) === resolve(other)) return true;
  try {
    const [a, b] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
    return a.dev === b.dev && a.ino === b.ino;
  } catch {
    return false;
  }
}
