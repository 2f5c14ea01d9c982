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
import { causeOf, isAcknowledged, isTokenDead, mayHaveArrived } from './faults.js';
import type { Observer, Step } from './observer.js';
import { type Payload, type Purpose, payloadOf } from './payload.js';
import type { Tidier } from './tidy.js';

/** One interaction, and the means of answering it. */
export interface Delivery {
  readonly interaction: APIInteraction;
  readonly incoming: Incoming;
  readonly receivedAt: number;
  readonly rest: REST;
  readonly tidier: Tidier;
  readonly observer: Observer;
  acknowledged(): void;
}

/** What became of a request. `dead` is a refusal after which the token is of no more use. */
type SendResult = 'sent' | 'unknown' | 'refused' | 'dead';

/** Sends a reply and all that follows it. Discord's errors go to the observer. */
export async function deliver(delivery: Delivery, reply: Reply): Promise<void> {
  const result = await attempt(delivery, 'reply', () => acknowledge(delivery, reply));
  delivery.acknowledged();
  if (result === 'refused' || result === 'dead') return;
  if (reply.kind === 'deferral') await finishDeferral(delivery, reply);
  else if ('followUps' in reply) await followUp(delivery, reply.followUps ?? []);
}

async function attempt(
  delivery: Delivery,
  step: Step,
  request: () => unknown,
): Promise<SendResult> {
  try {
    await request();
    return 'sent';
  } catch (error) {
    delivery.observer.failed(step, causeOf(error));
    if (isTokenDead(error)) return 'dead';
    return mayHaveArrived(error) ? 'unknown' : 'refused';
  }
}

async function acknowledge(delivery: Delivery, reply: Reply): Promise<unknown> {
  const route = Routes.interactionCallback(delivery.interaction.id, delivery.interaction.token);
  const call = (type: InteractionResponseType, payload?: Partial<Payload>): Promise<unknown> =>
    delivery.rest.post(route, {
      body: { type, data: payload?.body },
      files: payload?.files,
      auth: false,
    });
  switch (reply.kind) {
    case 'post':
      await send(delivery, reply.message, reply.private ? 'private' : 'public', (payload) =>
        call(InteractionResponseType.ChannelMessageWithSource, payload),
      );
      if (!reply.private) notePosted(delivery, reply.message, null, false);
      return;
    case 'update':
      return update(delivery, reply.message, (payload) =>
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

async function finishDeferral(delivery: Delivery, { becomes, pending }: Deferral): Promise<void> {
  const { message, followUps = [] } = await pending;
  const { application_id, token } = delivery.interaction;
  const edit = (payload: Payload): Promise<unknown> =>
    delivery.rest.patch(Routes.webhookMessage(application_id, token), { ...payload, auth: false });
  const result = await attempt(delivery, 'edit', async () => {
    if (!message) return;
    if (becomes === 'update') return update(delivery, message, edit);
    await send(delivery, message, 'edit', edit);
  });
  if (result !== 'dead') await followUp(delivery, followUps);
}

async function followUp(delivery: Delivery, posts: readonly Post[]): Promise<void> {
  const route = Routes.webhook(delivery.interaction.application_id, delivery.interaction.token);
  for (const { message, private: isPrivate } of posts) {
    const result = await attempt(delivery, 'follow-up', async () => {
      const sent = await send(delivery, message, isPrivate ? 'private' : 'public', (payload) =>
        delivery.rest.post(route, { ...payload, auth: false }),
      );
      if (!isPrivate) notePosted(delivery, message, (sent as APIMessage).id, true);
    });
    if (result === 'dead') return;
  }
}

type Sender = (payload: Payload) => Promise<unknown>;

/** Replaces the clicked message. */
async function update(delivery: Delivery, message: Message, request: Sender): Promise<void> {
  const { input, channelId } = delivery.incoming;
  const isPublic = input.kind === 'action' && input.source === 'public';
  const clicked = isPublic ? delivery.interaction.message : undefined;
  if (clicked) delivery.tidier.replaced(channelId, clicked);
  await send(delivery, message, 'edit', request);
  if (clicked) notePosted(delivery, message, clicked.id, false);
}

async function send(
  delivery: Delivery,
  message: Message,
  purpose: Purpose,
  request: Sender,
): Promise<unknown> {
  try {
    return await request(payloadOf(message, purpose));
  } catch (error) {
    const hopeless = isTokenDead(error) || isAcknowledged(error);
    if (hopeless || !message.fallback || !message.files?.length) throw error;
    delivery.observer.failed('files', causeOf(error));
    return request(payloadOf(message.fallback, purpose));
  }
}

function notePosted(
  { interaction, incoming, receivedAt, tidier }: Delivery,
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
