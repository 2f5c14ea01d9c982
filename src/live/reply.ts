import type { Incoming } from '../bot/incoming.js';
import type { Becomes, Post, Reply, Settled } from '../bot/reply.js';
import { lookOfPlayer } from '../bot/request.js';
import { isRefused } from '../discord/faults.js';
import type { Sent } from '../discord/requests.js';
import type { Response } from '../discord/response.js';
import { placeOf } from '../play/context.js';
import { withdraw } from '../play/hidden-replies.js';
import { readSettings } from '../play/settings.js';
import { noteChange } from '../store/revisions.js';
import type { Message } from '../views/kit/message.js';
import { refusalMessage } from '../views/screens/refusal.js';
import { draw } from './draw.js';
import type { LiveParts } from './parts.js';
import { doubtIfBehind, noteReplaced, type Outgoing, outgoingOf, register } from './register.js';
import type { Screen } from './screen.js';
import { sendBestForm } from './send.js';

/** A reply waits this long for its picture, which leaves time to upload it before the deadline. */
const PICTURE_WAIT_MS = 500;

/** One interaction, and the means of answering it. */
interface Answering extends LiveParts {
  readonly screen: Screen;
  readonly incoming: Incoming;
  readonly response: Response;
}

interface Prepared extends Post {
  readonly live: Outgoing | undefined;
}

/** Sends a reply and its follow-ups, and registers those that are live. */
export async function sendReply(answering: Answering, reply: Reply): Promise<unknown> {
  const { response, screen } = answering;
  switch (reply.kind) {
    case 'modal':
      return response.showModal(reply.modal);
    case 'suggestions':
      return response.suggest(reply.choices);
    case 'update':
      return sendMessages(answering, 'update', reply);
    case 'post':
      return sendMessages(answering, reply.private ? 'private' : 'public', reply);
    case 'deferral':
      void response.defer(reply.becomes);
      screen.update();
      return sendMessages(answering, reply.becomes, await reply.pending);
  }
}

async function sendMessages(answering: Answering, becomes: Becomes, reply: Settled): Promise<void> {
  const { incoming, response, screen, services } = answering;
  const tapped =
    becomes === 'update' && incoming.input.kind === 'action' ? incoming.input : undefined;
  const prepare = (post: Post): Prepared => {
    const { live } = post.message;
    return { ...post, live: live && outgoingOf(answering, incoming, post, live) };
  };
  const isPrivate = tapped ? tapped.source === 'private' : becomes === 'private';
  const first = reply.message && prepare({ message: reply.message, private: isPrivate });
  const followUps = (reply.followUps ?? []).map(prepare);
  const arrivals = [...(first && !tapped ? [first] : []), ...followUps].flatMap((post) =>
    post.live && !post.inPlace
      ? screen.expect(post.live.subject, post.private ? incoming.user.id : null)
      : [],
  );
  try {
    const shown =
      first &&
      (tapped?.message
        ? update(answering, tapped.message.id, first)
        : post(answering, first, 'answer', firstAnswer(answering, first, becomes)));
    // Other messages of the game need not wait for Discord to take the answer.
    screen.update();
    await shown;
    if (await response.takesFollowUps(becomes)) await followUp(answering, followUps);
  } finally {
    for (const arrived of arrivals) arrived();
    for (const each of [first, ...followUps]) {
      if (each?.live) noteChange(services.store, each.live.subject);
    }
    screen.update();
  }
}

/** Gives the result, and the live message as it was sent in the end. */
async function send(
  answering: Answering,
  { message, live }: Prepared,
  request: (form: Message) => Promise<Sent>,
): Promise<[Sent, Outgoing | undefined]> {
  let shown = live;
  const withoutNames = (): Message | undefined => {
    if (!live) return undefined;
    shown = { ...live, layout: { ...live.layout, hideNames: true } };
    return draw(answering, live, shown.layout, message.live?.isShrunk);
  };
  return [await sendBestForm(answering, message, request, withoutNames), shown];
}

/** The request for the first answer, which is deferred if its picture is slow to draw. */
function firstAnswer(
  { response }: Answering,
  { message }: Prepared,
  becomes: Becomes,
): (form: Message) => Promise<Sent> {
  const slow = message.picture && setTimeout(() => response.defer(becomes), PICTURE_WAIT_MS);
  return async (form) => {
    clearTimeout(slow);
    const sent = await response.show(becomes, form);
    // Only a live message can be drawn again without names, but AutoMod lets a private one through.
    if (isRefused(sent, 'blocked') && !message.live) await response.show('private', form);
    return sent;
  };
}

/** Replaces the tapped message, after any write of it that is under way. */
function update(answering: Answering, id: string, prepared: Prepared): Promise<void> {
  const { incoming, response, screen } = answering;
  const hasToWait = screen.writers.isBusy(id);
  if (hasToWait) void response.defer('update');
  return screen.writers.run(id, async (isOutdated) => {
    if (isOutdated()) return;
    if (hasToWait && prepared.live) doubtIfBehind(answering, id, prepared.live);
    const [sent, live] = await send(
      answering,
      prepared,
      firstAnswer(answering, prepared, 'update'),
    );
    if (sent.kind === 'sent' && live) {
      register(answering, incoming, live, { ...sent, id, isPrivate: prepared.private }, 'update');
    } else noteReplaced(answering, id, sent.kind !== 'sent');
  });
}

/** Makes a new message. A game that opens in one that Discord has hidden is taken back. */
async function post(
  answering: Answering,
  prepared: Prepared,
  how: 'answer' | 'follow-up',
  request: (form: Message) => Promise<Sent>,
): Promise<Sent> {
  const { incoming, services, requests, screen } = answering;
  const [sent, live] = await send(answering, prepared, request);
  if (sent.kind !== 'sent' || !live) return sent;
  if (sent.isPrivate && !prepared.private && withdraw(services, live.subject)) {
    const settings = readSettings(services, incoming.user.id, placeOf(incoming));
    const look = lookOfPlayer(settings, incoming.locale, answering.emoji());
    const refusal = refusalMessage(look, { refused: 'replies-hidden', level: null });
    const id = how === 'follow-up' && sent.id ? sent.id : undefined;
    return requests.editByToken(incoming.webhook, refusal, id);
  }
  // Players can tap a message before the bot hears that it is there, and `register` must see that.
  if (sent.id) await screen.writers.finished(sent.id);
  register(answering, incoming, live, sent, how);
  return sent;
}

async function followUp(answering: Answering, posts: readonly Prepared[]): Promise<void> {
  const { response, screen } = answering;
  for (const each of posts) {
    if (each.inPlace && each.live && (await screen.isInChannel(each.live.subject))) continue;
    const request = (form: Message): Promise<Sent> => response.followUp(form, each.private);
    if (isRefused(await post(answering, each, 'follow-up', request), 'dead-token')) return;
  }
}
