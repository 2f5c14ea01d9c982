import { isRefused } from '../discord/faults.js';
import { LASTING_REFUSALS } from '../engine/morning.js';
import { placeIn } from '../play/context.js';
import { stopRefusedPost } from '../play/morning/queue.js';
import type { Announcement, AnnouncementKind } from '../store/announcements.js';
import { findPublicMessage, saveMessage } from '../store/live-messages.js';
import { findPost } from '../store/morning-posts.js';
import { findRace } from '../store/races.js';
import { serverDayOn } from '../store/server-days.js';
import { draw, SHRUNK } from './draw.js';
import { postNightCard } from './night-card.js';
import type { LiveParts } from './parts.js';
import { type Attempt, NOTHING_TO_SEND, nonceOf, postLive } from './post-live.js';
import { postRound } from './rounds.js';

async function postMorning(parts: LiveParts, announcement: Announcement): Promise<Attempt> {
  const { store } = parts.services;
  const { serverId, key: day } = announcement;
  const post = findPost(store, serverId);
  const shown = serverDayOn(store, serverId, day);
  if (!shown || !post?.channelId || post.refusal) return NOTHING_TO_SEND;
  const { channelId, roleId, locale } = post;
  const attempt = await postLive(parts, announcement, {
    subject: { kind: 'day', id: shown.id },
    channelId,
    roleId,
    nonce: nonceOf(serverId, day),
    layout: { language: locale, roleId: roleId ?? undefined },
  });
  const refusal = LASTING_REFUSALS.find((why) => attempt.sent && isRefused(attempt.sent, why));
  if (refusal) parts.records.save(() => stopRefusedPost(store, post, refusal));
  return attempt;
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
  night: postNightCard,
  morning: postMorning,
};

/** Draws an announcement from the store, and makes one try at posting it. */
export function announce(parts: LiveParts, announcement: Announcement): Promise<Attempt> {
  return POSTERS[announcement.kind](parts, announcement);
}
