import { resolve } from 'node:path';
import { ENDPOINT_ADVICE, fetchApplication, inviteLink } from '../discord/application.js';
import { createLog } from '../ops/log.js';
import { VERSION } from '../package.js';
import { createBot } from './bot.js';
import { runUntilStopped } from './lifetime.js';
import { accessIn, type Settings } from './settings.js';

/** Connects to Discord, and plays until a signal or a fatal close. */
export async function runBot(settings: Settings): Promise<void> {
  const access = accessIn(settings);
  const serverId = settings('DISCORD_GUILD_ID') ?? null;
  const log = createLog(settings('LOG_LEVEL'), access.token);
  const databasePath = settings('DATABASE_PATH');
  // In .env, a # starts a comment, so a path may not be the one that the operator meant.
  const paths = {
    database: resolve(databasePath),
    strategies: resolve(settings('STRATEGIES_DIR')),
  };
  log.info(paths, 'Starting.');
  const bot = createBot({ access, databasePath, settings, log });
  await runUntilStopped(bot, log, async (signal) => {
    await bot.openHealth();
    const application = await fetchApplication(access);
    if (application.hasEndpoint) log.warn(ENDPOINT_ADVICE);
    log.info(`Invite the bot to a server: ${inviteLink(application)}`);
    await bot.chores.register(application, serverId);
    void bot.chores.uploadEmoji(application);
    const shards = await bot.gateway.connect(signal);
    bot.chores.prune();
    bot.chores.forgetRemovedServers(application);
    log.info({ version: VERSION, application: application.name, shards }, 'Ready.');
  });
}
