import type { REST } from 'discord.js';
import {
  type APIInteraction,
  type APIMessage,
  InteractionResponseType,
  MessageFlags,
  Routes,
} from 'discord-api-types/v10';
import type { Incoming } from '../bot/incoming.js';
import type { Deferral, Post, Reply } from '../bot/reply.js';
import type { Message } from '../views/kit/message.js';
import type { Callback } from './callback.js';
import { causeOf, isAcknowledged, isTokenDead, mayHaveArrived } from './faults.js';
import type { Observer, Step } from './observer.js';
import { type Payload, type Purpose, payloadOf } from './payload.js';
import type { Tidier } from './tidy.js';

/** One interaction, and the means of answering it. */
export interface Exchange {
  readonly interaction: APIInteraction;
  readonly incoming: Incoming;
  readonly receivedAt: number;
  readonly callback: Callback;
  readonly rest: REST;
  readonly tidier: Tidier;
  readonly observer: Observer;
  acknowledged(): void;
}

/** What became of a request. `dead` is a refusal after which the token is of no more use. */
type Fate = 'sent' | 'unknown' | 'refused' | 'dead';

/** Sends a reply and all that follows it. Discord's errors go to the observer. */
export async function deliver(exchange: Exchange, reply: Reply): Promise<void> {
  const fate = await attempt(exchange, 'reply', () => acknowledge(exchange, reply));
  exchange.acknowledged();
  if (fate === 'refused' || fate === 'dead') return;
  if (reply.kind === 'deferral') await settle(exchange, reply);
  else if ('followUps' in reply) await followUp(exchange, reply.followUps ?? []);
}

async function attempt(exchange: Exchange, step: Step, request: () => unknown): Promise<Fate> {
  try {
    await request();
    return 'sent';
  } catch (error) {
    exchange.observer.failed(step, causeOf(error));
    if (isTokenDead(error)) return 'dead';
    return mayHaveArrived(error) ? 'unknown' : 'refused';
  }
}

async function acknowledge(exchange: Exchange, reply: Reply): Promise<unknown> {
  const { callback, interaction } = exchange;
  const call = (type: InteractionResponseType, payload?: Partial<Payload>): Promise<unknown> =>
    callback(interaction, { type, data: payload?.body }, payload?.files);
  switch (reply.kind) {
    case 'post':
      await send(exchange, reply.message, reply.private ? 'private' : 'public', (payload) =>
        call(InteractionResponseType.ChannelMessageWithSource, payload),
      );
      if (!reply.private) notePosted(exchange, reply.message, null, false);
      return;
    case 'update':
      return update(exchange, reply.message, (payload) =>
        call(InteractionResponseType.UpdateMessage, payload),
      );
    case 'modal':
      return call(InteractionResponseType.Modal, { body: reply.modal });
    case 'suggestions':
      return call(InteractionResponseType.ApplicationCommandAutocompleteResult, {
        body: { choices: reply.choices },
      });
    case 'deferral':
      if (reply.becomes === 'update') return call(InteractionResponseType.DeferredMessageUpdate);
      return call(InteractionResponseType.DeferredChannelMessageWithSource, {
        body: { flags: MessageFlags.Ephemeral },
      });
  }
}

async function settle(exchange: Exchange, { becomes, pending }: Deferral): Promise<void> {
  const { message, followUps = [] } = await pending;
  const { application_id, token } = exchange.interaction;
  const edit = (payload: Payload): Promise<unknown> =>
    exchange.rest.patch(Routes.webhookMessage(application_id, token), { ...payload, auth: false });
  const fate = await attempt(exchange, 'edit', async () => {
    if (!message) return;
    if (becomes === 'update') return update(exchange, message, edit);
    await send(exchange, message, 'edit', edit);
  });
  if (fate !== 'dead') await followUp(exchange, followUps);
}

async function followUp(exchange: Exchange, posts: readonly Post[]): Promise<void> {
  const route = Routes.webhook(exchange.interaction.application_id, exchange.interaction.token);
  for (const { message, private: isPrivate } of posts) {
    const fate = await attempt(exchange, 'follow-up', async () => {
      const sent = await send(exchange, message, isPrivate ? 'private' : 'public', (payload) =>
        exchange.rest.post(route, { ...payload, auth: false }),
      );
      if (!isPrivate) notePosted(exchange, message, (sent as APIMessage).id, true);
    });
    if (fate === 'dead') return;
  }
}

type Sender = (payload: Payload) => Promise<unknown>;

/** Replaces the clicked message. */
async function update(exchange: Exchange, message: Message, request: Sender): Promise<void> {
  const { input, channelId } = exchange.incoming;
  const isPublic = input.kind === 'action' && input.source === 'public';
  const clicked = isPublic ? exchange.interaction.message : undefined;
  if (clicked) exchange.tidier.replaced(channelId, clicked);
  await send(exchange, message, 'edit', request);
  if (clicked) notePosted(exchange, message, clicked.id, false);
}

async function send(
  exchange: Exchange,
  message: Message,
  purpose: Purpose,
  request: Sender,
): Promise<unknown> {
  try {
    return await request(payloadOf(message, purpose));
  } catch (error) {
    const hopeless = isTokenDead(error) || isAcknowledged(error);
    if (hopeless || !message.fallback || !message.files?.length) throw error;
    exchange.observer.failed('files', causeOf(error));
    return request(payloadOf(message.fallback, purpose));
  }
}

function notePosted(
  { interaction, incoming, receivedAt, tidier }: Exchange,
  { live }: Message,
  messageId: string | null,
  isFollowUp: boolean,
): void {
  if (!live) return;
  const { id, application_id, token } = interaction;
  tidier.posted(incoming.channelId, {
    live,
    interaction: { id, application_id, token },
    receivedAt,
    messageId,
    isFollowUp,
  });
}
