import type { Incoming } from '../bot/incoming.js';
import type { Post } from '../bot/reply.js';
import type { Delivered } from '../discord/requests.js';
import { subjectKey } from '../engine/subject.js';
import { placeOf } from '../play/context.js';
import { hasAskedSince } from '../store/deletions.js';
import { findMessage, forgetMessage, saveMessage, saveShown } from '../store/live-messages.js';
import { noteChange, revisionOf } from '../store/revisions.js';
import type { Layout, Live } from '../views/kit/message.js';
import { SHRUNK } from './draw.js';
import type { LiveParts } from './parts.js';
import type { Drawable } from './subjects.js';

/** A minute short of a token's life, since Discord counts each use of a dead one against the bot. */
const EDITABLE_MS = 14 * 60_000;

/** A live message on its way to Discord, with the revision that it was drawn from. */
export interface Outgoing extends Drawable {
  readonly layout: Layout;
  readonly revision: string | null;
  readonly drawnAt: number;
}

/** Call it as soon as the message is drawn, before anything else can change the store. */
export function outgoingOf(
  { services: { store, clock } }: LiveParts,
  incoming: Incoming,
  post: Post,
  { subject, layout, isShrunk }: Live,
): Outgoing {
  const { kind, serverId, channelId } = placeOf(incoming);
  const playerId = post.private || kind === 'dm' ? incoming.user.id : null;
  const revision = isShrunk ? SHRUNK : revisionOf(store, subject, playerId);
  return { subject, serverId, channelId, playerId, layout, revision, drawnAt: clock() };
}

/** Records a message that an interaction has made or updated, so that it is kept up to date. */
export function register(
  parts: LiveParts,
  incoming: Incoming,
  outgoing: Outgoing,
  { id, isPrivate }: Delivered,
  how: 'answer' | 'update' | 'follow-up',
): void {
  if (id === null) return;
  const { store } = parts.services;
  const { subject, drawnAt } = outgoing;
  const playerId = isPrivate ? incoming.user.id : outgoing.playerId;
  const save = (): void => {
    // A player may delete their data while their message is on its way.
    if (playerId !== null && hasAskedSince(store, playerId, drawnAt)) return;
    const known = findMessage(store, id, drawnAt);
    // A tap has updated this new message already. A retry of its first answer may have covered that.
    if (known && how !== 'update') {
      saveShown(store, id, null);
      noteChange(store, known.subject);
      return;
    }
    // A board that is updated still shrinks to the row that it was posted for.
    const { row } =
      known && subjectKey(known.subject) === subjectKey(subject)
        ? (JSON.parse(known.layout) as Layout)
        : outgoing.layout;
    const expiresAt = drawnAt + EDITABLE_MS;
    saveMessage(store, {
      ...outgoing,
      id,
      isPrivate,
      playerId,
      layout: JSON.stringify({ ...outgoing.layout, row }),
      token: { ...incoming.webhook, expiresAt, isFollowUp: how === 'follow-up' },
      byChannel: !isPrivate && !incoming.byUserInstall,
    });
  };
  parts.records.save(save);
}

/**
 * Call it before a tap's update is sent. One that has waited may cover a later state, and a kill before
 * Discord's answer would leave the message recorded as up to date.
 */
export function doubtIfBehind(parts: LiveParts, id: string, outgoing: Outgoing): void {
  const { store } = parts.services;
  if (outgoing.revision === revisionOf(store, outgoing.subject, outgoing.playerId)) return;
  parts.records.save(() => saveShown(store, id, null));
}

/**
 * A tap has put something else in a message, which is then no longer live. If its update has
 * `failed`, the message stays live, and is drawn afresh by whatever means it had.
 */
export function noteReplaced(parts: LiveParts, id: string, failed: boolean): void {
  const { store, clock } = parts.services;
  // A record that is still to be saved may be this message's.
  if (parts.records.catchUp() && !findMessage(store, id, clock())) return;
  parts.records.save(() => {
    const subject = findMessage(store, id, clock())?.subject;
    if (subject) noteChange(store, subject);
    if (failed) saveShown(store, id, null);
    else forgetMessage(store, id);
  });
}
