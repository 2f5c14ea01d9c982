import { type Day, dayOf } from '../../engine/calendar.js';
import { LONGEST_WAIT_MS, NOTICE_MS, type Skip } from '../../engine/night.js';
import { findPost, type StoredPost } from '../../store/morning-posts.js';
import {
  findComingNight,
  findNight,
  findSchedule,
  type Night,
  saveNight,
} from '../../store/nights.js';
import { revise } from '../../store/revisions.js';
import { reviseServerDays } from '../../store/server-days.js';
import { serverSettings } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import type { Context } from '../context.js';
import type { Refusal } from '../outcomes/refusal.js';
import type { NightCard } from './outcomes.js';

/** The morning post, if it has a channel that a night can use. One that is paused does. */
export function usablePost(
  store: Store,
  serverId: string,
): (StoredPost & { readonly channelId: string }) | undefined {
  const post = findPost(store, serverId);
  return post?.channelId && !post.refusal ? { ...post, channelId: post.channelId } : undefined;
}

/** When the server's next night is to start, if one is. */
export function nextStart(store: Store, serverId: string): number | null {
  if (!usablePost(store, serverId)) return null;
  return (
    findComingNight(store, serverId)?.startsAt ?? findSchedule(store, serverId)?.nextAt ?? null
  );
}

/** The start of a night that is still to come on this date. */
export function nightOn(store: Store, serverId: string, day: Day): number | null {
  const start = nextStart(store, serverId);
  return start !== null && dayOf(start, serverSettings(store, serverId).zone) === day
    ? start
    : null;
}

/** When the next night moves on: to its card, then to its start, and then to the end of any wait. */
export function nextStep(store: Store, serverId: string): number | null {
  const start = nextStart(store, serverId);
  if (start === null) return null;
  const coming = findComingNight(store, serverId);
  if (!coming) return start - NOTICE_MS;
  return coming.state === 'waiting' ? start + LONGEST_WAIT_MS : start;
}

/** Refuses a new game in a channel that has had a night's card. */
export function keptForNight({ services, place }: Context): Refusal | undefined {
  const night = findComingNight(services.store, place.serverId);
  if (night?.channelId !== place.channelId) return undefined;
  return { refused: 'night-soon', startsAt: night.state === 'soon' ? night.startsAt : null };
}

export function skipNight(store: Store, night: Night, why: Skip): void {
  saveNight(store, { ...night, state: why, dueAt: null });
  revise(store, { kind: 'night', id: night.id });
  // Today's morning post says that this night is coming.
  reviseServerDays(store, night.serverId);
}

export function showNightCard(store: Store, id: number): NightCard | undefined {
  const night = findNight(store, id);
  if (!night) return undefined;
  const { serverId, startsAt, state } = night;
  return { serverId, startsAt, state, roleId: findPost(store, serverId)?.roleId ?? null };
}
