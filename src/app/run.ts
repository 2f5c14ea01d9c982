import { once } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Application,
  ENDPOINT_ADVICE,
  fetchApplication,
  userInstallNews,
} from '../discord/application.js';
import { createLog, type Log } from '../ops/log.js';
import { VERSION } from '../package.js';
import { inviteLink } from '../views/kit/invite.js';
import { type Bot, createBot } from './bot.js';
import { runUntilStopped } from './lifetime.js';
import { accessIn, type Settings } from './settings.js';

/**
 * How long to wait for registration before connecting. A wrong DISCORD_GUILD_ID then stops the bot
 * before it uses one of the day's limited gateway logins (identifies).
 */
const SERVER_CHECK_MS = 5_000;

/** Connects to Discord, and plays until a signal or a fatal close. */
export async function runBot(settings: Settings): Promise<void> {
  const access = accessIn(settings);
  const serverId = settings('DISCORD_GUILD_ID') ?? null;
  const log = createLog(settings('LOG_LEVEL'), access.token);
  const databasePath = settings('DATABASE_PATH');
  // The paths are logged because a # starts a comment in .env, and may have cut one short.
  const paths = {
    database: resolve(databasePath),
    strategies: resolve(settings('STRATEGIES_DIR')),
  };
  log.info(paths, 'Starting.');
  const bot = createBot({ access, databasePath, settings, log });
  await runUntilStopped(bot, log, async (signal) => {
    await bot.openHealth();
    const waits = new EventTarget();
    const application = await fetchApplication(access, (notice) => {
      log.warn(notice);
      waits.dispatchEvent(new Event('wait'));
    });
    if (application.hasEndpoint) log.warn(ENDPOINT_ADVICE);
    bot.linkPolicies(application);
    showInvite(application, log);
    log.info(userInstallNews(application, serverId));
    const registered = bot.chores.register(application, serverId);
    const registeredOrPutOff = Promise.race([registered, once(waits, 'wait')]);
    if (serverId) await Promise.race([registeredOrPutOff, sleep(SERVER_CHECK_MS)]);
    void bot.chores.uploadEmoji(application);
    const [shards] = await Promise.all([connect(bot, application, signal), registeredOrPutOff]);
    log.info({ version: VERSION, application: application.name, shards }, 'Ready.');
    // Registration may have been delayed by a rate limit. If Discord then refuses it for a reason
    // that only the operator can fix, the bot still stops.
    await registered;
  });
}

function showInvite(application: Application, log: Log): void {
  const [words, link] = ['Invite the bot to a server:', inviteLink(application)];
  log.info(`${words}${process.stdout.isTTY ? '\n' : ' '}${link}`);
  // A hosting panel's console is not a terminal, so its log is JSON. The link is repeated on
  // standard error, where it is easy to read and leaves the JSON intact.
  if (!process.stdout.isTTY && application.serverCount === 0) console.error(`${words}\n${link}`);
}

async function connect(bot: Bot, application: Application, signal: AbortSignal): Promise<number> {
  const shards = await bot.gateway.connect(signal);
  bot.chores.prune();
  bot.keepScreen();
  bot.chores.forgetRemovedServers(application);
  return shards;
}
