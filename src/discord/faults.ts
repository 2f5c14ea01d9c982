import {
  RESTJSONErrorCodes as Codes,
  DiscordAPIError,
  HTTPError,
  RateLimitError,
} from 'discord.js';

/**
 * The bot cannot connect until the operator fixes something. The message is one line, and says
 * what.
 */
export class DiscordOperatorError extends Error {
  override readonly name = 'OperatorError';
}

const NEW_TOKEN =
  'In the Developer Portal, open Bot, choose Reset Token, and put the new token in .env.';

export const BAD_TOKEN = `Discord refused DISCORD_TOKEN. ${NEW_TOKEN}`;

/** Other values in the Developer Portal that get pasted in place of the token, by their shape. */
const NOT_TOKENS = [
  [/^\d{17,20}$/, 'the Application ID'],
  [/^[\da-f]{64}$/i, 'the Public Key'],
  [/^[\w-]{32}$/, 'the Client Secret'],
] as const;

const PROXY_VARIABLE = /^(https?|all)_proxy$/i;

/** How long to wait after a refusal that names no time, such as a proxy's. */
const USUAL_WAIT_MS = 5 * 60_000;

const REASONS = {
  [Codes.UnknownInteraction]: 'dead-token',
  [Codes.UnknownWebhook]: 'dead-token',
  [Codes.InvalidWebhookToken]: 'dead-token',
  [Codes.InteractionHasAlreadyBeenAcknowledged]: 'acknowledged',
  [Codes.UnknownChannel]: 'gone',
  [Codes.MissingAccess]: 'no-access',
  [Codes.MissingPermissions]: 'no-permission',
  [Codes.UnknownGuild]: 'no-access',
  [Codes.UnknownMember]: 'not-member',
  [Codes.UnknownUser]: 'not-member',
  [Codes.TwoFactorAuthenticationIsRequired]: 'two-factor',
  [Codes.MaximumNumberOfGuildRolesReached]: 'too-many-roles',
  [Codes.CannotSendMessagesInNonTextChannel]: 'wrong-kind',
  [Codes.CannotExecuteActionOnThisChannelType]: 'wrong-kind',
  [Codes.CannotSendAMessageInAForumChannel]: 'wrong-kind',
  [Codes.ThreadLocked]: 'wrong-kind',
  [Codes.MessageWasBlockedByAutomaticModeration]: 'blocked',
} as const;

type Reason = (typeof REASONS)[keyof typeof REASONS];

/** Why a request did not succeed. Its `cause` is safe to log. */
export type Failure = { readonly cause: string } & (
  | { readonly kind: 'refused'; readonly why: Reason | undefined }
  /** The request had no effect, and may be tried again later. */
  | { readonly kind: 'put-off'; readonly waitMs: number }
  /** After a timeout, a dropped connection or a 5xx, Discord may have acted on it all the same. */
  | { readonly kind: 'unknown' }
);

export function failureOf(error: unknown): Failure {
  const cause = causeOf(error);
  if (error instanceof RateLimitError) {
    const waitMs = Math.ceil(Math.max(error.retryAfter, error.timeToReset));
    return { kind: 'put-off', waitMs, cause };
  }
  if (!(error instanceof DiscordAPIError)) return { kind: 'unknown', cause };
  const isRationed = error.code === Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached;
  if (error.code === 0 || isRationed) return { kind: 'put-off', waitMs: USUAL_WAIT_MS, cause };
  return { kind: 'refused', why: REASONS[error.code as keyof typeof REASONS], cause };
}

/**
 * Whether Discord refused a request for one of these reasons. With no reasons, any refusal counts.
 */
export function isRefused(
  result: Failure | { readonly kind: 'sent' },
  ...reasons: Reason[]
): boolean {
  if (result.kind !== 'refused') return false;
  return reasons.length === 0 || reasons.some((reason) => reason === result.why);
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
  if (error instanceof RateLimitError) return 'HTTP 429: rate limited';
  if (error instanceof HTTPError) return `HTTP ${error.status}: ${error.message}`;
  if (!(error instanceof Error)) return 'no cause given';
  if (error.name === 'AbortError') return 'no answer in time';
  return error.message.split('\n')[0] || ('code' in error ? String(error.code) : error.name);
}

export function isTokenRefused(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.status === 401;
}

/** Discord does not know the token. */
export class RefusedTokenError extends DiscordOperatorError {
  /** What was pasted in place of the token, if its shape shows that. */
  readonly mistaken: string | undefined;

  constructor(token: string) {
    const pasted = NOT_TOKENS.find(([shape]) => shape.test(token))?.[1];
    super(
      pasted ? `DISCORD_TOKEN looks like ${pasted}, not the bot's token. ${NEW_TOKEN}` : BAD_TOKEN,
    );
    this.mistaken = pasted;
  }
}

/** Explains to the operator why a request that the bot needs in order to start has failed. */
export function explainDiscordFault(error: unknown, apiUrl: string): DiscordOperatorError {
  if (error instanceof DiscordOperatorError) return error;
  if (isTokenRefused(error)) return new DiscordOperatorError(BAD_TOKEN);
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
