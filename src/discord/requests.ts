import { REST, type RESTOptions } from 'discord.js';
import {
  type APIMessage,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  type InteractionResponseType,
  MessageFlags,
  Routes,
} from 'discord-api-types/v10';
import type { Incoming } from '../bot/incoming.js';
import type { Message } from '../views/kit/message.js';
import type { Access } from './application.js';
import { type Failure, failureOf } from './faults.js';
import { sendRequest } from './http.js';
import { type Payload, type Purpose, payloadOf } from './payload.js';
import { createRoleRequests, type RoleRequests } from './roles.js';

type Webhook = Incoming['webhook'];

/** The message that a request made or changed. Its id is null where there is none. */
export interface Delivered {
  readonly kind: 'sent';
  readonly id: string | null;
  readonly isPrivate: boolean;
}

export type Sent = Delivered | Failure;

export interface Callback extends Partial<Payload> {
  readonly type: InteractionResponseType;
}

/** A message that answers no interaction. */
interface ChannelPost {
  readonly serverId: string;
  readonly channelId: string;
  /** For a few minutes, Discord makes one message of all tries with the same nonce. */
  readonly nonce: string;
  /** The one role that it may ping. */
  readonly roleId: string | null;
}

/** Every request about a message or a role. None rejects: a failure is a result. */
export interface Requests {
  readonly roles: RoleRequests;
  payloadOf(message: Message, purpose: Purpose): Payload;
  /** One try at an interaction's first answer. */
  callBack(interaction: Pick<Incoming, 'id' | 'webhook'>, callback: Callback): Promise<Sent>;
  fetchOriginal(webhook: Webhook): Promise<Sent>;
  /** Edits a message through an interaction's token. Without an id, it edits the first answer. */
  editByToken(webhook: Webhook, message: Message, id?: string): Promise<Sent>;
  followUp(webhook: Webhook, message: Message, isPrivate: boolean): Promise<Sent>;
  /**
   * Sends a follow-up without retrying. A follow-up has no nonce, so a retry could post it twice.
   */
  followUpOnce(webhook: Webhook, message: Message): Promise<Sent>;
  /**
   * `post` and `editInChannel` are tried once. A rate limit makes them return `put-off` instead of
   * waiting.
   */
  post(post: ChannelPost, message: Message): Promise<Sent>;
  editInChannel(channelId: string, id: string, message: Message): Promise<Sent>;
}

function mentionsOf({ serverId, roleId }: ChannelPost): object {
  if (roleId === serverId) return { parse: ['everyone'] };
  return { parse: [], roles: roleId === null ? [] : [roleId] };
}

function resultOf(request: Promise<unknown>): Promise<Sent> {
  return request.then((answer): Sent => {
    const { id, flags = 0 } = answer as APIMessage;
    return { kind: 'sent', id, isPrivate: (flags & MessageFlags.Ephemeral) !== 0 };
  }, failureOf);
}

function callbackResultOf(answer: unknown): Sent {
  const { interaction } = answer as Partial<CallbackResult>;
  const isPrivate = interaction?.response_message_ephemeral ?? false;
  return { kind: 'sent', id: interaction?.response_message_id ?? null, isPrivate };
}

/** `commandIds` gives the registered commands' ids by name, for mentions. */
export function createRequests(
  { token, apiUrl }: Access,
  commandIds: () => ReadonlyMap<string, string>,
): Requests {
  // The library keeps a queue for each token and channel, by default for an hour.
  const common = { api: apiUrl, makeRequest: sendRequest, handlerSweepInterval: 10_000 };
  const client = (options: Partial<RESTOptions>): REST =>
    new REST({ ...common, timeout: 10_000, ...options });
  // Discord exempts interactions from its global limit, but the library would hold them to it.
  const unlimited = { globalRequestsPerSecond: Number.POSITIVE_INFINITY };
  const once = client({ ...unlimited, retries: 0 });
  const retrying = client({ ...unlimited, retries: 2 });
  const member = client({ retries: 0, rejectOnRateLimit: () => true });
  // The library drops its token after any 401, which a proxy can give too.
  const asMember = (): REST => member.setToken(token);

  const payload: Requests['payloadOf'] = (message, purpose) =>
    payloadOf(message, purpose, commandIds());
  const messageRoute = (webhook: Webhook, id = '@original'): `/${string}` =>
    Routes.webhookMessage(webhook.applicationId, webhook.token, id);
  const followUp = (rest: REST, webhook: Webhook, sent: Payload): Promise<Sent> =>
    resultOf(
      rest.post(Routes.webhook(webhook.applicationId, webhook.token), { ...sent, auth: false }),
    );

  return {
    roles: createRoleRequests(asMember),
    payloadOf: payload,
    callBack: ({ id, webhook }, { type, body, files }) =>
      once
        .post(Routes.interactionCallback(id, webhook.token), {
          body: { type, data: body },
          files,
          query: new URLSearchParams({ with_response: 'true' }),
          auth: false,
        })
        .then(callbackResultOf, failureOf),
    fetchOriginal: (webhook) => resultOf(retrying.get(messageRoute(webhook), { auth: false })),
    editByToken: (webhook, message, id) =>
      resultOf(
        retrying.patch(messageRoute(webhook, id), { ...payload(message, 'edit'), auth: false }),
      ),
    followUp: (webhook, message, isPrivate) =>
      followUp(retrying, webhook, payload(message, isPrivate ? 'private' : 'public')),
    followUpOnce: (webhook, message) => followUp(once, webhook, payload(message, 'public')),
    post(post, message) {
      const extras = { allowed_mentions: mentionsOf(post), nonce: post.nonce, enforce_nonce: true };
      const body = { ...payload(message, 'public').body, ...extras };
      return resultOf(asMember().post(Routes.channelMessages(post.channelId), { body }));
    },
    editInChannel: (channelId, id, message) =>
      resultOf(asMember().patch(Routes.channelMessage(channelId, id), payload(message, 'edit'))),
  };
}
