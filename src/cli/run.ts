import { setFlagsFromString } from 'node:v8';
import { createBot } from '../app/bot.js';
import { live } from '../app/lifetime.js';
import { accessIn, type Settings } from '../app/settings.js';
import { ENDPOINT_ADVICE, fetchApplication, inviteLink } from '../discord/application.js';
import { createLog } from '../ops/log.js';
import { VERSION } from '../package.js';

/** V8 lets the heap grow to four times what is live before it collects. This makes that twice. */
const HEAP_GROWTH = '--heap-growing-percent=100';

export async function runCommand(settings: Settings): Promise<number> {
  setFlagsFromString(HEAP_GROWTH);
  const access = accessIn(settings);
  const serverId = settings('DISCORD_GUILD_ID') ?? null;
  const log = createLog(settings('LOG_LEVEL'), access.token);
  const bot = createBot({ access, databasePath: settings('DATABASE_PATH'), settings, log });
  await live(bot, log, async (signal) => {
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
  return 0;
}
