import { resolve } from 'node:path';
import { commandDefinitions } from '../../commands/index.js';
import {
  type Application,
  ENDPOINT_ADVICE,
  fetchApplication,
  userInstallNews,
} from '../discord/application.js';
import { listEmoji } from '../discord/emoji.js';
import { causeOf, DiscordOperatorError } from '../discord/faults.js';
import { fetchGateway, RESERVED_IDENTIFIES } from '../discord/identify-limit.js';
import { isRegistered } from '../discord/registration.js';
import { VERSION } from '../package.js';
import { createPainter } from '../pictures/painter.js';
import { checkStrategies } from '../solver/strategies/library.js';
import { printable } from '../solver/strategies/strategy-file.js';
import { type Storage, storageAt } from '../store/backup-files.js';
import { inspectBackups } from '../store/backup-inspection.js';
import { inspectDatabase } from '../store/database-care.js';
import { isUnopenedBackup } from '../store/database-identity.js';
import { explainLoss, refuseIfLost } from '../store/database-start.js';
import { isOperatorError, OperatorError } from './operator-error.js';
import { accessIn, SETTING_NAMES, type Settings } from './settings.js';

/** No player is waiting, so a slow machine may take its time. */
const PICTURE_DEADLINE_MS = 60_000;

/**
 * A check returns what it found, or throws an `OperatorError` with a line for each thing to fix.
 */
type Check = () => string | Promise<string>;

interface Finding {
  readonly name: string;
  readonly verdict: 'ok' | 'skipped' | 'failed';
  readonly lines: readonly string[];
}

/** Changes nothing, and opens no gateway connection, so it is safe beside a running bot. */
export async function* checkSetUp(settings: Settings): AsyncGenerator<Finding> {
  let application: Application | undefined;
  const storage = (): Storage => storageAt(settings('DATABASE_PATH'), settings('BACKUP_DIR'));
  yield await runCheck('Node', checkNode);
  yield await runCheck('Settings', () => checkSettings(settings));
  yield await runCheck('Token', async () => {
    application = await fetchApplication(accessIn(settings), refuseToWait);
    return checkConnection(application);
  });
  const found = application;
  yield await runCheck('Commands', found && (() => checkCommands(found, settings)));
  yield await runCheck('Emoji', found && (() => checkEmoji(found)));
  yield await runCheck('Policies', found && (() => checkPolicies(found)));
  yield await runCheck('Database', () => checkDatabase(storage()));
  yield await runCheck('Backups', () => inspectBackups(storage()));
  yield await runCheck('Pictures', checkPictures);
  yield await runCheck('Strategies', () => checkStrategyFiles(resolve(settings('STRATEGIES_DIR'))));
}

async function runCheck(name: string, check: Check | undefined): Promise<Finding> {
  if (!check) return { name, verdict: 'skipped', lines: ['Needs a working token.'] };
  try {
    return { name, verdict: 'ok', lines: [await check()] };
  } catch (error) {
    const advice = isOperatorError(error) ? error.message : `${causeOf(error)}. Try again later.`;
    return { name, verdict: 'failed', lines: advice.split('\n') };
  }
}

function refuseToWait(notice: string): never {
  throw new DiscordOperatorError(`${notice} Run doctor again after that.`);
}

function failIfAny(lines: readonly string[]): void {
  if (lines.length > 0) throw new OperatorError([...new Set(lines)].join('\n'));
}

/**
 * A Node with small ICU knows only English. Its `Intl.Segmenter` ends the process with a
 * segmentation fault (nodejs/node issue 51752), so this asks for other languages instead.
 */
function checkNode(): string {
  const languages = ['es', 'ja', 'th'];
  if (Intl.DateTimeFormat.supportedLocalesOf(languages).length < languages.length) {
    throw new OperatorError(
      `${process.versions.node} lacks full ICU, the data for languages other than English. Install nodejs-full-i18n (Fedora, RHEL) or icu-data-full (Alpine), or Node from nodejs.org.`,
    );
  }
  return `${process.versions.node} with full ICU, running mastermind-bot ${VERSION}.`;
}

function checkSettings(settings: Settings): string {
  failIfAny(
    SETTING_NAMES.flatMap((name) => {
      try {
        settings(name);
        return [];
      } catch (error) {
        return (error as Error).message;
      }
    }),
  );
  return 'All can be read.';
}

async function checkConnection(application: Application): Promise<string> {
  if (application.hasEndpoint) throw new OperatorError(ENDPOINT_ADVICE);
  const { remaining } = (await fetchGateway(application.rest)).session_start_limit;
  if (remaining < RESERVED_IDENTIFIES) {
    throw new OperatorError(
      `Only ${remaining} of today's identifies remain, so the bot will wait for Discord to renew them. Find out why it has connected so often.`,
    );
  }
  return `Belongs to ${printable(application.name)} (${application.id}), which may connect ${remaining} more times today.`;
}

async function checkCommands(application: Application, settings: Settings): Promise<string> {
  const serverId = settings('DISCORD_GUILD_ID') ?? null;
  const definitions = commandDefinitions();
  if (await isRegistered(application, serverId, definitions)) {
    return `All ${definitions.length} are registered ${serverId ? `in server ${serverId}` : 'everywhere'}. ${userInstallNews(application, serverId)}`;
  }
  throw new OperatorError(
    "Discord's list is not this version's. Start the bot, which registers them.",
  );
}

async function checkEmoji(application: Application): Promise<string> {
  const { missing } = await listEmoji(application);
  if (missing.length === 0) return 'All are uploaded.';
  throw new OperatorError(
    `Discord lacks ${missing.length} of them, so boards use Unicode pegs. Start the bot, which uploads them or logs why it cannot.`,
  );
}

/** This check never fails, since the bot works without a privacy policy or terms of service. */
function checkPolicies({ privacyUrl, termsUrl }: Application): string {
  const missing = [
    ...(privacyUrl ? [] : ['Privacy Policy URL']),
    ...(termsUrl ? [] : ['Terms of Service URL']),
  ];
  if (missing.length === 0) return 'The application has a privacy policy and terms of service.';
  return `The application has no ${missing.join(' and no ')}. The bot plays without, but Discord asks every bot for a privacy policy, and for terms from 100 servers. They go in the Developer Portal, under General Information.`;
}

function checkDatabase(storage: Storage): string {
  const { path } = storage;
  try {
    // A backup is not opened here, since SQLite would mix in a write-ahead log left beside it.
    if (isUnopenedBackup(path))
      return `${path} is a backup, which the next start checks and puts in use.`;
    refuseIfLost(storage);
    return describeDatabase(path);
  } catch (error) {
    throw explainLoss(storage, error);
  }
}

function describeDatabase(path: string): string {
  const { version, latest } = inspectDatabase(path);
  if (!version) return `${path} will be made at the first start.`;
  const next = version < latest ? ` The next start backs it up and migrates it to ${latest}.` : '';
  return `${path} is sound, at schema ${version}.${next}`;
}

async function checkPictures(): Promise<string> {
  const painter = createPainter({ deadlineMs: PICTURE_DEADLINE_MS });
  try {
    await painter.paint({ kind: 'chart', wins: [1], losses: 0 });
    return 'A trial picture was drawn.';
  } catch (error) {
    throw new OperatorError(
      `None can be drawn, so boards are sent as emoji (${causeOf(error)}). Install mastermind-bot again on this machine, with its optional dependencies, which hold @napi-rs/canvas's native library.`,
    );
  } finally {
    await painter.close();
  }
}

function checkStrategyFiles(folder: string): string {
  const checks = checkStrategies(folder);
  failIfAny(
    checks.flatMap((check) => {
      if (check.kind !== 'fault') return [];
      const fix = check.shipped ? 'Install mastermind-bot again.' : 'Correct it or remove it.';
      return `${printable(check.path)}: ${check.fault}. ${fix}`;
    }),
  );
  const own = checks.filter((check) => !check.shipped).length;
  return `${checks.length - own} shipped and ${own} in ${folder}, each replayed against every code.`;
}
