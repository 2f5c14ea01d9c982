import { DiscordAPIError, RateLimitError, REST } from 'discord.js';
import { RESTJSONErrorCodes as Codes, Routes } from 'discord-api-types/v10';
import type { ChannelPost, Poster } from '../bot/morning-post.js';
import type { Access } from './application.js';
import { causeOf } from './faults.js';
import type { Observer } from './observer.js';
import { payloadOf } from './payload.js';
import { sendRequest } from './request.js';

type Delivery = Awaited<ReturnType<Poster['send']>>;

const TIMEOUT_MS = 10_000;
/** For a refusal that gives no time, such as a proxy's. */
const USUAL_WAIT_MS = 5 * 60_000;

const LASTING: Readonly<Record<string, Extract<Delivery, { kind: 'refused' }>['why']>> = {
  [Codes.UnknownChannel]: 'gone',
  [Codes.MissingAccess]: 'no-access',
  [Codes.MissingPermissions]: 'no-permission',
  [Codes.CannotSendMessagesInNonTextChannel]: 'wrong-kind',
  [Codes.CannotExecuteActionOnThisChannelType]: 'wrong-kind',
  [Codes.CannotSendAMessageInAForumChannel]: 'wrong-kind',
  [Codes.ThreadLocked]: 'wrong-kind',
  [Codes.MessageWasBlockedByAutomaticModeration]: 'blocked',
};

function mentionsOf({ serverId, roleId }: ChannelPost): object {
  if (roleId === serverId) return { parse: ['everyone'] };
  return { parse: [], roles: roleId === null ? [] : [roleId] };
}

function deliveryOf(error: unknown): Delivery {
  if (error instanceof RateLimitError) {
    return { kind: 'put-off', waitMs: Math.ceil(Math.max(error.retryAfter, error.timeToReset)) };
  }
  if (!(error instanceof DiscordAPIError)) return { kind: 'unknown' };
  const why = LASTING[error.code];
  return why ? { kind: 'refused', why } : { kind: 'put-off', waitMs: USUAL_WAIT_MS };
}

export function createPoster({ token, apiUrl }: Access, observer: Observer): Poster {
  const rest = new REST({
    api: apiUrl,
    makeRequest: sendRequest,
    timeout: TIMEOUT_MS,
    // Left to itself, the library could send a post again after Discord has forgotten its nonce.
    retries: 0,
    rejectOnRateLimit: () => true,
    // It keeps a queue for each channel, by default for an hour.
    handlerSweepInterval: 60_000,
  });
  return {
    async check() {
      // The library drops its token after any 401, which a proxy can give too.
      await rest.setToken(token).get(Routes.user());
    },
    async send(post) {
      const body = {
        ...payloadOf(post.message, 'public').body,
        allowed_mentions: mentionsOf(post),
        nonce: post.nonce,
        enforce_nonce: true,
      };
      try {
        await rest.setToken(token).post(Routes.channelMessages(post.channelId), { body });
        return { kind: 'sent' };
      } catch (error) {
        observer.failed('post', causeOf(error));
        return deliveryOf(error);
      }
    },
  };
}
