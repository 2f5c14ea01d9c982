import { once } from 'node:events';
import { faultOf, type Log } from '../ops/log.js';
import type { Bot } from './bot.js';

/**
 * Runs `start`, and then waits until a signal arrives or Discord closes the connection for good,
 * which is thrown as an error. Either can also interrupt `start`. The bot is stopped in every case.
 */
export async function runUntilStopped(
  bot: Bot,
  log: Log,
  start: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const stopping = new AbortController();
  // A second signal changes nothing: Ctrl+C under npm sends two, and stopping has its own deadline.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
  // discord.js leaves some rejections unhandled. Carrying on is safe, since each move is one
  // transaction.
  process.on('unhandledRejection', (error) =>
    log.error({ fault: faultOf(error) }, 'A task failed.'),
  );
  // Node's own report would print the error's properties, a request's address and body among them.
  process.on('uncaughtException', (error) => {
    log.fatal({ fault: faultOf(error) }, 'The bot crashed.');
    process.exit(1);
  });
  try {
    const stopped = once(stopping.signal, 'abort');
    const lost = bot.gateway.lost.then((error) => Promise.reject(error));
    await Promise.race([stopped, lost, start(stopping.signal).then(() => stopped)]);
  } finally {
    stopping.abort();
    await bot.stop();
  }
  log.info('Stopped.');
}
