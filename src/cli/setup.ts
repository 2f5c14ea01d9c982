import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { cancel, confirm, intro, isCancel, log, outro, password } from '@clack/prompts';
import { commandToType } from '../app/command-to-type.js';
import { OperatorError } from '../app/operator-error.js';
import { saveToken } from '../app/save-token.js';
import { ENV_FILE, readToken, type Settings } from '../app/settings.js';
import {
  type Application,
  ENDPOINT_ADVICE,
  fetchApplication,
  setServerInstall,
} from '../discord/application.js';
import { causeOf, DiscordOperatorError, RefusedTokenError } from '../discord/faults.js';
import { printable } from '../solver/strategies/strategy-file.js';
import { inviteLink } from '../views/kit/invite.js';

const PORTAL_STEPS = `1. Open https://discord.com/developers/applications
2. Choose New Application, and give your bot a name.
3. On the left choose Bot, then Reset Token, then Copy.
Leave everything else as it is. Show the token to nobody.`;

const WHERE_TOKEN_IS = 'In the Developer Portal, choose Bot, then Reset Token, then Copy.';

interface Accepted {
  readonly token: string;
  readonly application: Application;
}

/** Resolves with the exit status. */
export async function setupCommand(settings: Settings): Promise<number> {
  const apiUrl = settings('DISCORD_API_URL');
  const application = await (process.stdin.isTTY ? setUpByAsking(apiUrl) : setUpFromPipe(apiUrl));
  if (!application) return 1;
  console.log(`Start the bot with: ${commandToType()}`);
  console.log(`Then open this link to add it to your server:\n${inviteLink(application)}`);
  return 0;
}

async function setUpFromPipe(apiUrl: string): Promise<Application> {
  console.log("Reading the bot's token from standard input.");
  const accepted = await checkToken(await firstLine(), apiUrl);
  if (typeof accepted === 'string') throw new OperatorError(`${accepted} ${WHERE_TOKEN_IS}`);
  console.log([save(accepted), ...warningsFor(accepted)].join('\n'));
  return accepted.application;
}

/**
 * Reads the first line that is not blank. It does not wait for the end of the input, which a
 * hosting panel's console never sends.
 */
async function firstLine(): Promise<string> {
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim()) return line;
  }
  return '';
}

async function setUpByAsking(apiUrl: string): Promise<Application | undefined> {
  intro('Put Mastermind on Discord');
  log.message(PORTAL_STEPS);
  const accepted = await askForToken(apiUrl);
  if (!accepted) {
    cancel('Nothing was changed.');
    return undefined;
  }
  log.success(save(accepted));
  for (const warning of warningsFor(accepted)) log.warn(warning);
  await offerInstallSettings(accepted.application);
  outro('The bot is set up.');
  return accepted.application;
}

async function askForToken(apiUrl: string): Promise<Accepted | undefined> {
  for (;;) {
    const pasted = await password({
      message: 'Paste the token, and press Enter. It stays hidden.',
    });
    if (isCancel(pasted)) return undefined;
    const accepted = await checkToken(pasted ?? '', apiUrl);
    if (typeof accepted !== 'string') return accepted;
    log.error(`${accepted}\n${WHERE_TOKEN_IS}`);
  }
}

/** Gives the token and its application, or says what is wrong with what was pasted. */
async function checkToken(pasted: string, apiUrl: string): Promise<Accepted | string> {
  const token = readToken(pasted);
  if (!token) return pasted.trim() ? 'That is not a token.' : 'No token came.';
  try {
    return { token, application: await fetchApplication({ token, apiUrl }, refuseToWait) };
  } catch (error) {
    if (!(error instanceof RefusedTokenError)) throw error;
    return error.mistaken
      ? `That looks like ${error.mistaken}, not the bot's token.`
      : 'Discord refused that token.';
  }
}

function refuseToWait(notice: string): never {
  throw new DiscordOperatorError(`${notice} Run setup again after that.`);
}

function save({ token, application }: Accepted): string {
  saveToken(ENV_FILE, token);
  return `The token of ${printable(application.name)} is saved in ${resolve(ENV_FILE)}`;
}

function warningsFor({ token, application }: Accepted): string[] {
  const { DISCORD_TOKEN: outranking = token } = process.env;
  return [
    ...(readToken(outranking) === token
      ? []
      : ['The environment has its own DISCORD_TOKEN, which outranks that file. Remove it there.']),
    ...(application.hasEndpoint ? [ENDPOINT_ADVICE] : []),
  ];
}

async function offerInstallSettings(application: Application): Promise<void> {
  log.message(`Discord's own Add App button may add the commands without the bot, which
then cannot send the morning post. Setup can make that button add the bot,
with View Channel, Send Messages, Embed Links and Attach Files.`);
  if ((await confirm({ message: 'Set that in your application?' })) !== true) return;
  try {
    await setServerInstall(application, inviteLink(application));
    log.success('Add App now brings the bot and its permissions.');
  } catch (error) {
    log.warn(
      `Discord did not take the change (${causeOf(error)}). The link below works without it.`,
    );
  }
}
