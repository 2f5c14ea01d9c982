import { isRefused } from '../discord/faults.js';
import { LASTING_REFUSALS } from '../engine/morning.js';
import { stopRefusedPost } from '../play/morning/queue.js';
import { skipNight, usablePost } from '../play/night/schedule.js';
import type { Announcement } from '../store/announcements.js';
import { findNight } from '../store/nights.js';
import type { LiveParts } from './parts.js';
import { type Attempt, NOTHING_TO_SEND, nonceOf, postLive } from './post-live.js';

/** For this long Discord makes one message of all tries. A later one may be a second card. */
const NONCE_LIFE_MS = 100_000;

/** A night whose card Discord refuses is skipped, since nobody would know of it. */
export async function postNightCard(
  parts: LiveParts,
  announcement: Announcement,
): Promise<Attempt> {
  const { store, clock } = parts.services;
  const night = findNight(store, Number(announcement.key));
  const post = night && usablePost(store, night.serverId);
  if (!night || post?.channelId !== night.channelId || night.state === 'called-off') {
    return NOTHING_TO_SEND;
  }
  const { id, channelId } = night;
  const mayPing = announcement.attempts === 1 || clock() < night.openedAt + NONCE_LIFE_MS;
  const attempt = await postLive(parts, announcement, {
    subject: { kind: 'night', id },
    channelId,
    roleId: mayPing && night.state === 'soon' ? post.roleId : null,
    nonce: nonceOf(channelId, `n${id.toString(36)}`),
    layout: { language: post.locale },
  });
  const { sent } = attempt;
  if (!sent || !isRefused(sent)) return attempt;
  parts.records.save(() => {
    // AutoMod goes by a message's words, so it may still let the morning post through.
    const why = LASTING_REFUSALS.find((each) => each !== 'blocked' && isRefused(sent, each));
    if (why) stopRefusedPost(store, post, why);
    const current = findNight(store, id);
    if (current?.state === 'soon') skipNight(store, current, 'unposted');
  });
  return attempt;
}
