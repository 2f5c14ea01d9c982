import { type Day, dayOf, daysBetween } from '../../engine/calendar.js';
import { QUIET_DAYS } from '../../engine/morning.js';
import { lastDayPlayed } from '../../store/daily-results.js';
import type { StoredPost } from '../../store/morning-posts.js';
import { serverSettings } from '../../store/servers.js';
import type { Store } from '../../store/store.js';

/**
 * Whether the post is paused because nobody has played for too long. Turning it on counts as
 * playing.
 */
export function isPaused(store: Store, post: StoredPost, day: Day): boolean {
  const turnedOn = dayOf(post.since, serverSettings(store, post.serverId).zone);
  const activeDays = [turnedOn, lastDayPlayed(store, post.serverId) ?? turnedOn];
  return activeDays.every((last) => daysBetween(last, day) > QUIET_DAYS);
}
