import { addDays, dayStart } from '../../engine/calendar.js';
import { nextPost } from '../../engine/morning.js';
import { findDuePost, findPost, type StoredPost, savePost } from '../../store/morning-posts.js';
import { serverSettings } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import type { Services } from '../context.js';
import type { ClaimedPost, Delivery } from './outcomes.js';
import { recapFor } from './recap.js';
import { isPaused } from './schedule.js';

/** Longer than a request may take, so that another copy of the bot leaves it alone meanwhile. */
const ASK_AGAIN_AFTER_MS = 15_000;
/** Discord knows a nonce for "a few minutes". Past this, a post is better lost than doubled. */
const ASK_AGAIN_WITHIN_MS = 100_000;

/** The row with nothing being sent, to be looked at when its next post is due. */
function rested(store: Store, post: StoredPost, now: number): StoredPost {
  const { zone } = serverSettings(store, post.serverId);
  return { ...post, sendingSince: null, attempts: 0, dueAt: nextPost({ ...post, zone }, now).at };
}

/** The row once it has been looked at. It has `sendingSince` if a post is to be sent now. */
function advanced(store: Store, post: StoredPost, now: number): StoredPost {
  const { zone } = serverSettings(store, post.serverId);
  const attempt = { attempts: post.attempts + 1, dueAt: now + ASK_AGAIN_AFTER_MS };
  if (post.sendingSince !== null) {
    const mayAsk = now - post.sendingSince < ASK_AGAIN_WITHIN_MS;
    return mayAsk ? { ...post, ...attempt } : rested(store, post, now);
  }
  const { day, at } = nextPost({ ...post, zone }, now);
  if (at > now) return { ...post, dueAt: at };
  const entered = { ...post, lastDay: day, lastDayEnd: dayStart(addDays(day, 1), zone) };
  if (isPaused(store, post, day)) return rested(store, entered, now);
  return { ...entered, ...attempt, sendingSince: now };
}

export function isAnyPostDue({ store, clock }: Services): boolean {
  return findDuePost(store, clock()) !== undefined;
}

/** Looks at one server that is due, and takes on its post if there is one to send. */
export function claimPost({ store, clock }: Services): ClaimedPost | null {
  const post = store.transact(() => {
    const due = findDuePost(store, clock());
    const next = due && advanced(store, due, clock());
    if (next) savePost(store, next);
    return next;
  });
  if (!post) return null;
  const { serverId, channelId, roleId, locale, lastDay, sendingSince } = post;
  if (sendingSince === null || channelId === null || lastDay === null) return null;
  const defaults = serverSettings(store, serverId);
  const recap = recapFor(store, serverId, lastDay);
  return { serverId, channelId, roleId, locale, defaults, sendingSince, recap };
}

function settled(store: Store, post: StoredPost, delivery: Delivery, now: number): StoredPost {
  if (delivery.kind === 'sent') return rested(store, post, now);
  if (delivery.kind === 'refused') {
    return { ...post, refusal: delivery.why, sendingSince: null, attempts: 0, dueAt: null };
  }
  if (delivery.kind === 'unknown') return post;
  const dueAt = now + delivery.waitMs;
  // An earlier attempt may have arrived, so only after the first is the date given back.
  if (post.attempts > 1) return { ...post, dueAt };
  const lastDay = post.lastDay && addDays(post.lastDay, -1);
  return { ...post, lastDay, lastDayEnd: 0, sendingSince: null, attempts: 0, dueAt };
}

/** Stores what became of a post, unless an admin or another copy has moved on from it. */
export function settlePost(
  { store, clock }: Services,
  claimed: ClaimedPost,
  delivery: Delivery,
): void {
  store.transact(
    () => {
      const post = findPost(store, claimed.serverId);
      if (post?.sendingSince !== claimed.sendingSince) return;
      savePost(store, settled(store, post, delivery, clock()));
    },
    // If this is lost, the post is in doubt, which is safe.
    { outlasts: 'kill' },
  );
}
