import { isRefused } from '../discord/faults.js';
import { placeIn } from '../play/context.js';
import {
  awaitingCard,
  beginRound,
  lastsRound,
  nextRoundNumber,
  noteCardRefused,
} from '../play/modes/race/tournament.js';
import type { Announcement } from '../store/announcements.js';
import { findPublicMessage, saveMessage } from '../store/live-messages.js';
import { findLastRound } from '../store/races.js';
import { noteChange } from '../store/revisions.js';
import { shrunkCard } from '../views/modes/race/card.js';
import { lookOf, SHRUNK } from './draw.js';
import type { LiveParts } from './parts.js';
import { type Attempt, NOTHING_TO_SEND, nonceOf } from './post-live.js';

/**
 * Posts the title of a tournament's next round, by the means and in the language of the round before.
 * The round begins when Discord confirms it, and the title then becomes its card.
 */
export async function postRound(parts: LiveParts, announcement: Announcement): Promise<Attempt> {
  const { requests, records, services } = parts;
  const { store, clock } = services;
  const { key, attempts } = announcement;
  const tournament = awaitingCard(store, key);
  if (!tournament) return NOTHING_TO_SEND;
  const { serverId, channelId, level, rounds, locale } = tournament;
  const last = findLastRound(store, tournament);
  const before = last && findPublicMessage(store, { kind: 'race', id: last.id }, clock());
  const layout = before?.layout ?? JSON.stringify({ language: locale });
  const byChannel = before?.byChannel ?? placeIn(serverId, channelId).kind === 'server';
  const card = { serverId, channelId, playerId: null, isPrivate: false, layout, byChannel };
  const round = { number: nextRoundNumber(store, tournament), of: rounds };
  const title = shrunkCard(lookOf(parts, card, JSON.parse(layout)), { level, round });

  const target = {
    serverId,
    channelId,
    roleId: null,
    nonce: nonceOf(channelId, `t${tournament.id.toString(36)}${round.number.toString(36)}`),
  };
  let sent = byChannel ? await requests.post(target, title) : undefined;
  // A follow-up has no nonce, so only the first try may be one: an earlier try may have arrived.
  const mayFollow = attempts === 1 && (!sent || isRefused(sent));
  const token =
    mayFollow && before?.token && lastsRound(before.token, tournament, clock())
      ? { ...before.token, isFollowUp: true }
      : null;
  if (token) sent = await requests.followUpOnce(token, title);
  const id = sent?.kind === 'sent' && !sent.isPrivate ? sent.id : null;
  const isFinal = !sent || token !== null || sent.kind === 'sent' || isRefused(sent);

  function begin(messageId: string): void {
    // It may have been stopped while the post was on its way.
    const ready = awaitingCard(store, key);
    if (!ready) return;
    const subject = { kind: 'race', id: beginRound(services, ready, 'bot').id } as const;
    saveMessage(store, { ...card, id: messageId, subject, revision: SHRUNK, token });
    noteChange(store, subject);
  }

  if (isFinal) records.save(() => (id ? begin(id) : noteCardRefused(services, key)));
  return { sent, isFinal };
}
