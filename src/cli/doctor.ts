import { commandDefinitions } from '../../commands/index.js';
import { isRefusal, Refusal } from '../app/operator-error.js';
import { accessIn, SETTING_NAMES, type Settings } from '../app/settings.js';
import { fetchGateway, RESERVE } from '../discord/allowance.js';
import { type Application, ENDPOINT_ADVICE, fetchApplication } from '../discord/application.js';
import { takeStock } from '../discord/emoji.js';
import { causeOf } from '../discord/faults.js';
import { isRegistered } from '../discord/registration.js';
import { VERSION } from '../package.js';
import { checkStrategies } from '../solver/strategies/library.js';
import { printable } from '../solver/strategies/strategy-file.js';
import { inspectDatabase } from '../store/database-care.js';

/** Says what it found, or throws a refusal with a line for each thing to fix. */
type Check = () => string | Promise<string>;

/** Changes nothing, and opens no gateway connection, so it is safe beside a running bot. */
export async function doctorCommand(settings: Settings): Promise<number> {
  let application: Application | undefined;
  let failures = 0;

  async function examine(name: string, check: Check | undefined): Promise<void> {
    const say = (verdict: string, line: string): void =>
      console.log(`${verdict.padEnd(6)}${name.padEnd(12)}${line}`);
    try {
      if (check) say('ok', await check());
      else say('skip', 'Needs a working token.');
    } catch (error) {
      failures += 1;
      const advice = isRefusal(error) ? error.message : `${causeOf(error)}. Try again later.`;
      for (const line of advice.split('\n')) say('FAIL', line);
    }
  }

  await examine('Node', () => `${process.versions.node}, running mastermind-bot ${VERSION}.`);
  await examine('Settings', () => checkSettings(settings));
  await examine('Token', async () => {
    application = await fetchApplication(accessIn(settings));
    return checkConnection(application);
  });
  const found = application;
  await examine('Commands', found && (() => checkCommands(found, settings)));
  await examine('Emoji', found && (() => checkEmoji(found)));
  await examine('Database', () => checkDatabase(settings('DATABASE_PATH')));
  await examine('Strategies', () => checkStrategyFiles(settings('STRATEGIES_DIR')));
  return failures > 0 ? 1 : 0;
}

function refuseAny(lines: readonly string[]): void {
  if (lines.length > 0) throw new Refusal([...new Set(lines)].join('\n'));
}

function checkSettings(settings: Settings): string {
  refuseAny(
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
  if (application.hasEndpoint) throw new Refusal(ENDPOINT_ADVICE);
  const { remaining } = (await fetchGateway(application.rest)).session_start_limit;
  if (remaining < RESERVE) {
    throw new Refusal(
      `Only ${remaining} of today's identifies remain, so the bot will wait for Discord to renew them. Find out why it has connected so often.`,
    );
  }
  return `Belongs to ${printable(application.name)} (${application.id}), with ${remaining} identifies left today.`;
}

async function checkCommands(application: Application, settings: Settings): Promise<string> {
  const serverId = settings('DISCORD_GUILD_ID') ?? null;
  const definitions = commandDefinitions();
  if (await isRegistered(application, serverId, definitions)) {
    return `All ${definitions.length} are registered ${serverId ? `in server ${serverId}` : 'everywhere'}.`;
  }
  throw new Refusal("Discord's list is not this version's. Start the bot, which registers them.");
}

async function checkEmoji(application: Application): Promise<string> {
  const { missing } = await takeStock(application);
  if (missing.length === 0) return 'All are uploaded.';
  throw new Refusal(
    `Discord lacks ${missing.length} of them, so boards use Unicode pegs. Start the bot, which uploads them or logs why it cannot.`,
  );
}

function checkDatabase(path: string): string {
  const { version, latest } = inspectDatabase(path);
  if (!version) return `${path} will be made at the first start.`;
  const next = version < latest ? ` The next start backs it up and migrates it to ${latest}.` : '';
  return `${path} is sound, at schema ${version}.${next}`;
}

function checkStrategyFiles(folder: string): string {
  const checks = checkStrategies(folder);
  refuseAny(
    checks.flatMap((check) => {
      if (check.kind !== 'fault') return [];
      const fix = check.shipped ? 'Install mastermind-bot again.' : 'Correct it or remove it.';
      return `${printable(check.path)}: ${check.fault}. ${fix}`;
    }),
  );
  const own = checks.filter((check) => !check.shipped).length;
  return `${checks.length - own} shipped and ${own} in ${folder}, each replayed against every code.`;
}
