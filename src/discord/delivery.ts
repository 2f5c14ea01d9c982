import type { REST } from 'discord.js';
import {
  type APIInteraction,
  MessageFlags,
  InteractionResponseType as Type,
} from 'discord-api-types/v10';
import type { Deferral, Reply, Settled } from '../bot/reply.js';
import type { Message } from '../views/kit/message.js';
import type { Callback, Made } from './acknowledge.js';
import { acknowledge } from './acknowledge.js';
import type { EditQueue } from './edit-queue.js';
import { causeOf, isTokenDead, mayHaveArrived } from './faults.js';
import type { Keypads } from './keypads.js';
import type { LiveBoards } from './live-boards.js';
import { isBoard } from './live-boards.js';
import type { Observer, Step } from './observer.js';
import type { Payload } from './payload.js';
import type { Editable, Webhook } from './webhook.js';
import { editMessage, keyOf, postFollowUp, sendOrFallBack } from './webhook.js';

/** One interaction, and the means of answering it. */
export interface Delivery {
  readonly interaction: APIInteraction;
  readonly channelId: string;
  readonly webhook: Webhook;
  /** When the state that the reply shows was read, by `performance.now()`. */
  readonly readAt: number;
  readonly rest: REST;
  readonly retryAfterMs: number;
  readonly edits: EditQueue;
  readonly boards: LiveBoards;
  readonly keypads: Keypads;
  readonly observer: Observer;
  acknowledged(): void;
}

type Becomes = Deferral['becomes'];

/** What became of a request. `dead` is a refusal after which the token is of no more use. */
type SendResult = 'sent' | 'unknown' | 'refused' | 'dead';

const DEFERRALS: Readonly<Record<Becomes, Callback>> = {
  public: { type: Type.DeferredChannelMessageWithSource },
  private: { type: Type.DeferredChannelMessageWithSource, body: { flags: MessageFlags.Ephemeral } },
  update: { type: Type.DeferredMessageUpdate },
};

/** Sends a reply and all that follows it. Discord's errors go to the observer. */
export async function deliver(delivery: Delivery, reply: Reply): Promise<void> {
  switch (reply.kind) {
    case 'modal':
      await respond(delivery, () => acknowledge(delivery, { type: Type.Modal, body: reply.modal }));
      return;
    case 'suggestions': {
      const callback = {
        type: Type.ApplicationCommandAutocompleteResult,
        body: { choices: reply.choices },
      };
      await respond(delivery, () => acknowledge(delivery, callback));
      return;
    }
    case 'deferral':
      return answerLater(delivery, reply.becomes, reply.pending);
    case 'post':
      return answerNow(delivery, reply.private ? 'private' : 'public', reply);
    case 'update':
      // While the message is being written, this answer waits its turn, and may be passed over.
      return delivery.edits.isFree(keyOf(originalOf(delivery, 'update')), delivery.readAt)
        ? answerNow(delivery, 'update', reply)
        : answerLater(delivery, 'update', reply);
  }
}

async function attempt(
  { observer }: Delivery,
  step: Step,
  request: () => Promise<unknown>,
): Promise<SendResult> {
  try {
    await request();
    return 'sent';
  } catch (error) {
    observer.failed(step, causeOf(error));
    if (isTokenDead(error)) return 'dead';
    return mayHaveArrived(error) ? 'unknown' : 'refused';
  }
}

/** Whether the interaction may have been acknowledged, so that its token is of use. */
async function respond(delivery: Delivery, request: () => Promise<unknown>): Promise<boolean> {
  const result = await attempt(delivery, 'reply', request);
  delivery.acknowledged();
  return result === 'sent' || result === 'unknown';
}

function originalOf(
  { interaction, webhook }: Delivery,
  becomes: Becomes,
  made: Made = { id: null },
): Editable {
  return {
    ...(becomes === 'update' ? { id: interaction.message?.id ?? null } : made),
    webhook,
    isFollowUp: false,
  };
}

async function answerNow(
  delivery: Delivery,
  becomes: Becomes,
  answer: Settled & { message: Message },
): Promise<void> {
  const { edits, observer, readAt } = delivery;
  const type = becomes === 'update' ? Type.UpdateMessage : Type.ChannelMessageWithSource;
  let target = originalOf(delivery, becomes);
  let deferred = false;
  const call = async (payload: Payload): Promise<void> => {
    const callback = { type, ...payload };
    // An upload that is slow once would be slow again, so it moves to after the deadline.
    const again = (): Callback => {
      deferred = Boolean(payload.files?.length);
      return deferred ? DEFERRALS[becomes] : callback;
    };
    target = originalOf(delivery, becomes, await acknowledge(delivery, callback, again));
  };
  const send = (): Promise<void> =>
    sendOrFallBack(observer, answer.message, becomes === 'update' ? 'edit' : becomes, call);

  const acknowledged = await respond(delivery, () =>
    becomes === 'update' ? edits.write(keyOf(target), readAt, send) : send(),
  );
  if (!acknowledged) return;
  if (deferred) return fillIn(delivery, becomes, target, answer);
  await Promise.all([
    noteShown(delivery, target, becomes, answer.message),
    followUp(delivery, answer),
  ]);
}

async function answerLater(
  delivery: Delivery,
  becomes: Becomes,
  pending: Settled | Promise<Settled>,
): Promise<void> {
  let target = originalOf(delivery, becomes);
  const acknowledged = await respond(delivery, async () => {
    target = originalOf(delivery, becomes, await acknowledge(delivery, DEFERRALS[becomes]));
  });
  if (!acknowledged) return;
  const answer = await pending;
  await fillIn({ ...delivery, readAt: answer.readAt ?? delivery.readAt }, becomes, target, answer);
}

/** Finishes a deferred answer. */
async function fillIn(
  delivery: Delivery,
  becomes: Becomes,
  target: Editable,
  answer: Settled,
): Promise<void> {
  const { rest, edits, observer, readAt } = delivery;
  const { message } = answer;
  let written = false;
  const result = await attempt(delivery, 'edit', async () => {
    if (!message) return;
    await edits.write(keyOf(target), readAt, () => {
      written = true;
      return editMessage(rest, observer, target, message);
    });
  });
  if (result === 'dead') return;
  await Promise.all([
    message && written && noteShown(delivery, target, becomes, message),
    followUp(delivery, answer),
  ]);
}

async function followUp(
  delivery: Delivery,
  { followUps = [] }: Pick<Settled, 'followUps'>,
): Promise<void> {
  const { rest, observer, webhook, boards, channelId, readAt } = delivery;
  for (const post of followUps) {
    const { message } = post;
    if (post.inPlace && isBoard(message) && (await boards.edit(channelId, message, readAt)))
      continue;
    const result = await attempt(delivery, 'follow-up', async () => {
      const { id, flags = 0 } = await postFollowUp(rest, observer, webhook, post);
      const isPrivate = (flags & MessageFlags.Ephemeral) !== 0;
      await noteShown(
        delivery,
        { id, webhook, isFollowUp: true, isPrivate },
        post.private ? 'private' : 'public',
        message,
      );
    });
    if (result === 'dead') return;
  }
}

/** A board that only its player sees must not take the place of the channel's, so it edits that. */
async function noteHidden(delivery: Delivery, target: Editable, message: Message): Promise<void> {
  const { rest, edits, observer, boards, keypads, channelId, readAt } = delivery;
  const instead = message.ifHidden?.();
  if (instead) {
    await attempt(delivery, 'edit', () =>
      edits.write(keyOf(target), readAt, () => editMessage(rest, observer, target, instead)),
    );
  } else if (isBoard(message)) {
    await Promise.all([
      boards.edit(channelId, message, readAt),
      keypads.movedOn(message.live.gameId, message.live.turn),
    ]);
  }
}

/** Tells those who keep messages up to date what this one now shows. */
async function noteShown(
  delivery: Delivery,
  target: Editable,
  becomes: Becomes,
  message: Message,
): Promise<void> {
  const { boards, keypads, channelId, readAt } = delivery;
  if (becomes === 'public' && target.isPrivate) return noteHidden(delivery, target, message);
  if (becomes === 'update' && target.id) {
    keypads.replaced(target.id);
    if (!message.live) boards.replaced(channelId, target.id);
  }
  const isPublicBoard = becomes !== 'private' && isBoard(message);
  await Promise.all([
    isPublicBoard && boards.shown(channelId, { target, message, readAt }),
    isPublicBoard && keypads.movedOn(message.live.gameId, message.live.turn),
    message.follows && keypads.shown(target, message.follows),
  ]);
}
