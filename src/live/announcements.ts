import { lookOfServer } from '../bot/request.js';
import { isRefused } from '../discord/faults.js';
import type { Sent } from '../discord/requests.js';
import type { Day } from '../engine/calendar.js';
import { LASTING_REFUSALS } from '../engine/morning.js';
import { placeIn } from '../play/context.js';
import { stopRefusedPost } from '../play/morning/queue.js';
import { recapFor } from '../play/morning/recap.js';
import type { Announcement, AnnouncementKind } from '../store/announcements.js';
import { findPublicMessage, saveMessage } from '../store/live-messages.js';
import { findPost } from '../store/morning-posts.js';
import { findRace } from '../store/races.js';
import { serverSettings } from '../store/servers.js';
import type { Message } from '../views/kit/message.js';
import { morningPost, roleMention } from '../views/screens/morning-post.js';
import { draw, SHRUNK } from './draw.js';
import type { LiveParts } from './parts.js';
import { type Attempt, NOTHING_TO_SEND, nonceOf } from './post-live.js';
import { postRound } from './rounds.js';
import { sendBestForm } from './send.js';

async function postMorning(parts: LiveParts, serverId: string, day: Day): Promise<Attempt> {
  const { store } = parts.services;
  const post = findPost(store, serverId);
  if (!post?.channelId || post.refusal) return NOTHING_TO_SEND;
  const { channelId, roleId, locale } = post;
  const word = (hideNames: boolean): Message =>
    morningPost(
      { ...lookOfServer(serverSettings(store, serverId), locale, new Map()), hideNames },
      recapFor(store, serverId, day),
      roleId === null ? undefined : roleMention(serverId, roleId),
    );
  const target = { serverId, channelId, roleId, nonce: nonceOf(serverId, day) };
  const request = (form: Message): Promise<Sent> => parts.requests.post(target, form);
  const sent = await sendBestForm(parts, word(false), request, () => word(true));
  const refusal = LASTING_REFUSALS.find((why) => isRefused(sent, why));
  if (refusal) parts.records.save(() => stopRefusedPost(store, post, refusal));
  return { sent, isFinal: sent.kind === 'sent' || isRefused(sent) };
}

/**
 * A post may arrive though Discord's answer is lost, and the card would then show the results too. So
 * it holds only the title, and is filled in like any live message once its id is known. Where
 * nothing is posted, the card is the race's lowest message, and so shows the results itself.
 */
async function postEnding(parts: LiveParts, raceId: number): Promise<Attempt> {
  const { requests, records, services } = parts;
  const { store, clock } = services;
  const race = findRace(store, raceId);
  if (!race) return NOTHING_TO_SEND;
  const { serverId, channelId } = race;
  const subject = { kind: 'race', id: raceId } as const;
  const card = findPublicMessage(store, subject, clock());
  const layout = card?.layout ?? JSON.stringify({ language: null });
  const byChannel = card?.byChannel ?? placeIn(serverId, channelId).kind === 'server';
  const ending = { subject, serverId, channelId, playerId: null, layout, byChannel };
  const title = draw(parts, ending, JSON.parse(layout), true);
  if (!title) return NOTHING_TO_SEND;

  const target = { serverId, channelId, roleId: null, nonce: nonceOf(channelId, raceId) };
  let sent = byChannel ? await requests.post(target, title) : undefined;
  const token =
    card?.token && (!sent || isRefused(sent)) ? { ...card.token, isFollowUp: true } : null;
  // A follow-up has no nonce, so it is not tried again.
  if (token) sent = await requests.followUpOnce(token, title);
  if (sent?.kind === 'sent' && sent.id && !sent.isPrivate) {
    const posted = { ...ending, id: sent.id, isPrivate: false, revision: SHRUNK, token };
    records.save(() => saveMessage(store, posted));
  }
  return { sent, isFinal: !sent || token !== null || sent.kind === 'sent' || isRefused(sent) };
}

type Poster = (parts: LiveParts, announcement: Announcement) => Promise<Attempt>;

const POSTERS: Readonly<Record<AnnouncementKind, Poster>> = {
  ending: (parts, { key }) => postEnding(parts, Number(key)),
  round: postRound,
  morning: (parts, { serverId, key }) => postMorning(parts, serverId, key as Day),
};

/** Draws an announcement from the store, and makes one try at posting it. */
export function announce(parts: LiveParts, announcement: Announcement): Promise<Attempt> {
  return POSTERS[announcement.kind](parts, announcement);
}
