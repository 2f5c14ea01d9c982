import type { REST } from 'discord.js';
import {
  type APIInteraction,
  type APIMessage,
  MessageFlags,
  InteractionResponseType as Type,
} from 'discord-api-types/v10';
import type { Deferral, Post, Reply, Settled } from '../bot/reply.js';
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
import { editMessage, fetchOriginal, keyOf, postFollowUp, sendOrFallBack } from './webhook.js';

/** One interaction, and the means of answering it. */
export interface Delivery {
  readonly interaction: APIInteraction;
  readonly channelId: string;
  readonly webhook: Webhook;
  /** When the state that the reply shows was read, by `performance.now()`. */
  readonly readAt: number;
  readonly rest: REST;
  readonly retryAfterMs: number;
  readonly isBusy: () => boolean;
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

async function respond(delivery: Delivery, request: () => Promise<unknown>): Promise<SendResult> {
  const result = await attempt(delivery, 'reply', request);
  delivery.acknowledged();
  return result;
}

/**
 * Acknowledges with a message, and gives the means of editing it, or nothing where the token is of no
 * use. Where the answer is lost, Discord is asked, since a board with no id cannot be put in order.
 */
async function respondWith(
  delivery: Delivery,
  becomes: Becomes,
  request: () => Promise<Made | undefined>,
): Promise<Editable | undefined> {
  let made: Made | undefined;
  let result = await respond(delivery, async () => {
    made = await request();
  });
  if (result === 'refused') return undefined;
  if (result === 'unknown') {
    result = await attempt(delivery, 'tidy', async () => {
      made = madeAs(await fetchOriginal(delivery.rest, delivery.webhook));
    });
  }
  return result === 'dead' ? undefined : originalOf(delivery, becomes, made);
}

function madeAs({ id, flags = 0 }: Pick<APIMessage, 'id'> & { flags?: number }): Made {
  return { id, isPrivate: (flags & MessageFlags.Ephemeral) !== 0 };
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
  let deferred = false;
  const call = (payload: Payload): Promise<Made> => {
    const callback = { type, ...payload };
    // An upload that is slow once would be slow again, so it moves to after the deadline.
    const again = (): Callback => {
      deferred = Boolean(payload.files?.length);
      return deferred ? DEFERRALS[becomes] : callback;
    };
    return acknowledge(delivery, callback, again);
  };
  const send = (): Promise<Made> =>
    sendOrFallBack(observer, answer.message, becomes === 'update' ? 'edit' : becomes, call);

  const target = await respondWith(delivery, becomes, () =>
    becomes === 'update' ? edits.write(keyOf(originalOf(delivery, becomes)), readAt, send) : send(),
  );
  if (!target) return noteUnsent(delivery, postsOf(becomes, answer));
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
  const target = await respondWith(delivery, becomes, () =>
    acknowledge(delivery, DEFERRALS[becomes]),
  );
  const answer = await pending;
  const settled = { ...delivery, readAt: answer.readAt ?? delivery.readAt };
  await (target
    ? fillIn(settled, becomes, target, answer)
    : noteUnsent(settled, postsOf(becomes, answer)));
}

function postsOf(becomes: Becomes, { message, followUps = [] }: Settled): Post[] {
  return [...(message ? [{ message, private: becomes === 'private' }] : []), ...followUps];
}

/** Finishes a deferred answer. */
async function fillIn(
  delivery: Delivery,
  becomes: Becomes,
  target: Editable,
  answer: Settled,
): Promise<void> {
  const { rest, edits, observer, keypads, readAt } = delivery;
  const { message } = answer;
  let written = false;
  const result = await attempt(delivery, 'edit', async () => {
    if (!message) return;
    await edits.write(keyOf(target), readAt, () => {
      written = true;
      return editMessage(rest, observer, target, message);
    });
  });
  if (result === 'dead') return noteUnsent(delivery, postsOf(becomes, answer));
  await Promise.all([
    message && written && result !== 'refused'
      ? noteShown(delivery, target, becomes, message)
      : noteUnsent(delivery, postsOf(becomes, { message })),
    // A redraw may have taken this one's place, and the message is then the latest keypad still.
    message?.follows && !written && keypads.shown(target, message.follows, readAt),
    followUp(delivery, answer),
  ]);
}

async function followUp(
  delivery: Delivery,
  { followUps = [] }: Pick<Settled, 'followUps'>,
): Promise<void> {
  const { rest, observer, webhook, boards, channelId, readAt } = delivery;
  for (const [index, post] of followUps.entries()) {
    const { message } = post;
    if (post.inPlace && isBoard(message) && (await boards.edit(channelId, message, readAt)))
      continue;
    const result = await attempt(delivery, 'follow-up', async () => {
      const made = madeAs(await postFollowUp(rest, observer, webhook, post));
      await noteShown(
        delivery,
        { ...made, webhook, isFollowUp: true },
        post.private ? 'private' : 'public',
        message,
      );
    });
    if (result === 'dead') return noteUnsent(delivery, followUps.slice(index));
    if (result !== 'sent') await noteUnsent(delivery, [post]);
  }
}

/** A move stands though its reply is lost, so the messages that there are must show it instead. */
async function noteUnsent(delivery: Delivery, posts: readonly Post[]): Promise<void> {
  const { boards, keypads, channelId, readAt } = delivery;
  await Promise.all(
    posts.flatMap(({ message, private: isPrivate }) => {
      const state = message.live ?? message.follows;
      return [
        !isPrivate && isBoard(message) && boards.edit(channelId, message, readAt),
        state && keypads.movedOn(state.gameId, state.turn),
      ];
    }),
  );
}

/** A board that only its player sees must not take the place of the channel's, so it edits that. */
async function noteHidden(delivery: Delivery, target: Editable, message: Message): Promise<void> {
  const { rest, edits, observer, readAt } = delivery;
  const instead = message.ifHidden?.();
  if (instead) {
    await attempt(delivery, 'edit', () =>
      edits.write(keyOf(target), readAt, () => editMessage(rest, observer, target, instead)),
    );
  } else await noteUnsent(delivery, [{ message, private: false }]);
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
    if (!message.follows) keypads.replaced(target.id, readAt);
    if (!message.live) boards.replaced(channelId, target.id, readAt);
  }
  const isPublicBoard = becomes !== 'private' && isBoard(message);
  await Promise.all([
    isPublicBoard && boards.shown(channelId, { target, message, readAt }),
    isPublicBoard && keypads.movedOn(message.live.gameId, message.live.turn),
    message.follows && keypads.shown(target, message.follows, readAt),
  ]);
}
