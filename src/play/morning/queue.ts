import { addDays, dayStart } from '../../engine/calendar.js';
import { type LastingRefusal, nextPost } from '../../engine/morning.js';
import { insertAnnouncement } from '../../store/announcements.js';
import { findDuePosts, findPost, type StoredPost, savePost } from '../../store/morning-posts.js';
import { insertServerDay } from '../../store/server-days.js';
import { serverSettings } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import type { Services } from '../context.js';
import { makeRecapFinal } from './recap.js';
import { isPaused } from './schedule.js';

const SERVERS_A_BATCH = 50;
/** A post can still be edited for this long after its day, so that the last finishers get in. */
const LAST_EDITS_MS = 3_600_000;

/** Queues the server's post if its hour has come, and stores when to look at the server again. */
function queuePost(store: Store, post: StoredPost, now: number): void {
  const { serverId } = post;
  const { zone } = serverSettings(store, serverId);
  const { day, at } = nextPost({ ...post, zone }, now);
  let next = post;
  if (at <= now) {
    const expiresAt = dayStart(addDays(day, 1), zone);
    next = { ...post, lastDay: day, lastDayEnd: expiresAt };
    if (!isPaused(store, post, day)) {
      makeRecapFinal(store, serverId, day);
      insertServerDay(store, serverId, day, expiresAt + LAST_EDITS_MS);
      insertAnnouncement(store, { serverId, kind: 'morning', key: day, dueAt: now, expiresAt });
    }
  }
  savePost(store, { ...next, dueAt: nextPost({ ...next, zone }, now).at });
}

/** Queues one batch of the morning posts that are due, and returns true if there may be more. */
export function queueMorningPosts({ store, clock }: Services): boolean {
  if (findDuePosts(store, clock(), 1).length === 0) return false;
  return store.transact(() => {
    const due = findDuePosts(store, clock(), SERVERS_A_BATCH);
    for (const post of due) queuePost(store, post, clock());
    return due.length === SERVERS_A_BATCH;
  });
}

/** Turns the post off until an admin acts, unless they have moved it to another channel already. */
export function stopRefusedPost(
  store: Store,
  { serverId, channelId }: Pick<StoredPost, 'serverId' | 'channelId'>,
  refusal: LastingRefusal,
): void {
  const post = findPost(store, serverId);
  if (post?.channelId === channelId) savePost(store, { ...post, refusal, dueAt: null });
}
