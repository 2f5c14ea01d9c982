import { addDays, type Day, dayOf, daysBetween, hourStart } from '../../engine/calendar.js';
import { DEFAULT_HOUR, QUIET_DAYS } from '../../engine/morning.js';
import { lastDayPlayed } from '../../store/daily-results.js';
import { findPost, type StoredPost } from '../../store/morning-posts.js';
import { serverSettings } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import type { Services } from '../context.js';
import { today } from '../today.js';

/** Whether the days before this one have been quiet for too long. Turning it on counts as play. */
export function isPaused(store: Store, post: StoredPost, day: Day): boolean {
  const turnedOn = dayOf(post.since, serverSettings(store, post.serverId).zone);
  const lively = [turnedOn, lastDayPlayed(store, post.serverId) ?? turnedOn];
  return lively.every((last) => daysBetween(last, day) > QUIET_DAYS);
}

/** The hour of a server's post on tomorrow's date, whether or not it is on. */
export function tomorrowMorning(services: Services, serverId: string): number {
  const { store } = services;
  const hour = findPost(store, serverId)?.hour ?? DEFAULT_HOUR;
  const day = addDays(today(services, serverId), 1);
  return hourStart(day, hour, serverSettings(store, serverId).zone);
}
