import type { REST } from 'discord.js';
import { type APIInteraction, type APIMessage, Routes } from 'discord-api-types/v10';
import type { Post } from '../bot/reply.js';
import type { Message } from '../views/kit/message.js';
import { causeOf, isAcknowledged, isTokenDead } from './faults.js';
import type { Observer } from './observer.js';
import type { Payload, Purpose } from './payload.js';
import { payloadOf } from './payload.js';

/** A minute short of a token's life, since Discord counts each use of a dead one against the bot. */
export const EDITABLE_MS = 14 * 60_000;

/** What sends and edits an interaction's messages. */
export interface Webhook extends Pick<APIInteraction, 'application_id' | 'token'> {
  readonly receivedAt: number;
}

/** A message, and the means of editing it. */
export interface Editable {
  /** Null where Discord's answer was lost. */
  readonly id: string | null;
  readonly webhook: Webhook;
  readonly isFollowUp: boolean;
  /** What Discord said of a new message, which is not always what was asked for. */
  readonly isPrivate?: boolean;
}

export function isExpired({ webhook }: Editable, now: number): boolean {
  return now - webhook.receivedAt > EDITABLE_MS;
}

export function keyOf({ id, webhook }: Editable): string {
  return id ?? webhook.token;
}

/** Sends a message, or its fallback where Discord will not take its files. */
export async function sendOrFallBack<Answer>(
  observer: Observer,
  message: Message,
  purpose: Purpose,
  request: (payload: Payload) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await request(payloadOf(message, purpose));
  } catch (error) {
    const hopeless = isTokenDead(error) || isAcknowledged(error);
    if (hopeless || !message.fallback || !message.files?.length) throw error;
    observer.failed('files', causeOf(error));
    return request(payloadOf(message.fallback, purpose));
  }
}

export function editMessage(
  rest: REST,
  observer: Observer,
  target: Editable,
  message: Message,
): Promise<APIMessage> {
  const { application_id, token } = target.webhook;
  const route = Routes.webhookMessage(
    application_id,
    token,
    (target.isFollowUp && target.id) || '@original',
  );
  return sendOrFallBack(
    observer,
    message,
    'edit',
    (payload) => rest.patch(route, { ...payload, auth: false }) as Promise<APIMessage>,
  );
}

export function fetchOriginal(rest: REST, { application_id, token }: Webhook): Promise<APIMessage> {
  const route = Routes.webhookMessage(application_id, token, '@original');
  return rest.get(route, { auth: false }) as Promise<APIMessage>;
}

export function postFollowUp(
  rest: REST,
  observer: Observer,
  webhook: Webhook,
  post: Post,
): Promise<APIMessage> {
  const route = Routes.webhook(webhook.application_id, webhook.token);
  return sendOrFallBack(
    observer,
    post.message,
    post.private ? 'private' : 'public',
    (payload) => rest.post(route, { ...payload, auth: false }) as Promise<APIMessage>,
  );
}
