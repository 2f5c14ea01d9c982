import { DiscordAPIError, HTTPError, RESTJSONErrorCodes } from 'discord.js';

/** Discord will not have the bot. The message is one line, and says what to fix. */
export class DiscordOperatorError extends Error {
  override readonly name = 'OperatorError';
}

export const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. In the Developer Portal, open Bot, choose Reset Token, and put the new token in .env.';

const PROXY_VARIABLE = /^(https?|all)_proxy$/i;

const TOKEN_IS_DEAD: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InvalidWebhookToken,
];

/** Nothing more can be sent with this interaction's token. */
export function isTokenDead(error: unknown): boolean {
  return error instanceof DiscordAPIError && TOKEN_IS_DEAD.includes(error.code);
}

/** "Already acknowledged" may be Discord's answer to a retry of an acknowledgement that arrived. */
export function isAcknowledged(error: unknown): boolean {
  return (
    error instanceof DiscordAPIError &&
    error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged
  );
}

/** After a timeout, a dropped connection or a 5xx, Discord may have acted on the request. */
export function mayHaveArrived(error: unknown): boolean {
  return !(error instanceof DiscordAPIError) || isAcknowledged(error);
}

/**
 * One line that is safe to log. The library's errors carry the address, with its token, and the
 * body, and Discord's complaint about a field may quote that field, so only its name is kept.
 */
export function causeOf(error: unknown): string {
  if (error instanceof DiscordAPIError) {
    const [summary, ...complaints] = error.message.split('\n');
    const fields = complaints.flatMap((line) => /^[\w.[\]]+\[[A-Z_]+\](?=: )/.exec(line) ?? []);
    return [`HTTP ${error.status}, code ${error.code}: ${summary}`, ...fields].join('; ');
  }
  if (error instanceof HTTPError) return `HTTP ${error.status}: ${error.message}`;
  if (!(error instanceof Error)) return 'no cause given';
  if (error.name === 'AbortError') return 'no answer in time';
  return error.message.split('\n')[0] || ('code' in error ? String(error.code) : error.name);
}

/** Words the failure of a request that the bot cannot start without. */
export function explainDiscordFault(error: unknown, apiUrl: string): DiscordOperatorError {
  if (error instanceof DiscordOperatorError) return error;
  if (error instanceof DiscordAPIError && error.status === 401) {
    return new DiscordOperatorError(BAD_TOKEN);
  }
  return new DiscordOperatorError(
    `Cannot reach Discord at ${apiUrl} (${causeOf(error)}). ${networkAdvice()}`,
  );
}

/** A proxy's address may hold a password, so only its variable is named. */
function networkAdvice(): string {
  const proxy = Object.keys(process.env).find(
    (name) => PROXY_VARIABLE.test(name) && process.env[name],
  );
  return proxy
    ? `${proxy} is set, but the bot uses no proxy. Give it a direct route, and check DISCORD_API_URL if it is set.`
    : 'Check the network, and DISCORD_API_URL if it is set.';
}
