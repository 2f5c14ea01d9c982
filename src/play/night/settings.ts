import { DEFAULT_NIGHT_HOUR, isSkip, MOST_EMPTY_NIGHTS, type Weekday } from '../../engine/night.js';
import {
  findComingNight,
  findLatestNight,
  findSchedule,
  type NightSchedule,
  saveSchedule,
  startAfter,
} from '../../store/nights.js';
import { reviseServerDays } from '../../store/server-days.js';
import type { Store } from '../../store/store.js';
import type { Context } from '../context.js';
import type { NightSettings, NightStatus } from './outcomes.js';
import { nextStart, skipNight, usablePost } from './schedule.js';

/** Changes to the game night. A missing field stays as it is, and a null weekday turns it off. */
export interface NightChanges {
  readonly weekday?: Weekday | null;
  readonly hour?: number;
}

const NEVER_SET: Omit<NightSchedule, 'serverId'> = {
  weekday: null,
  hour: DEFAULT_NIGHT_HOUR,
  nextAt: null,
  lastDay: null,
  emptyNights: 0,
};

function statusOf(store: Store, serverId: string): NightStatus {
  const post = usablePost(store, serverId);
  if (!post) return { kind: 'no-channel' };
  const nextAt = nextStart(store, serverId);
  return nextAt === null ? { kind: 'paused' } : { kind: 'on', channelId: post.channelId, nextAt };
}

/** The game night's settings, or null if it is off. */
export function showNight({
  services: { store },
  place: { serverId },
}: Context): NightSettings | null {
  const schedule = findSchedule(store, serverId);
  if (!schedule?.weekday) return null;
  const last = findLatestNight(store, serverId)?.state;
  const skipped = last && isSkip(last) && last !== 'called-off' ? last : null;
  return {
    weekday: schedule.weekday,
    hour: schedule.hour,
    status: statusOf(store, serverId),
    skipped,
  };
}

/**
 * Saves changes to the game night, within the caller's transaction. Call it after a change of time
 * zone or of the morning post too, since either can move the night. A night whose card has been
 * posted is called off if its time or channel changes.
 */
export function changeNight(
  { services, place: { serverId } }: Context,
  changes: NightChanges,
): void {
  const { store, clock } = services;
  const isGiven = changes.weekday !== undefined || changes.hour !== undefined;
  const stored = findSchedule(store, serverId);
  if (!stored && !isGiven) return;
  const old = { ...NEVER_SET, ...stored, serverId };
  const { weekday = old.weekday, hour = old.hour } = changes;
  const schedule = { ...old, weekday, hour, emptyNights: isGiven ? 0 : old.emptyNights };
  const channelId = usablePost(store, serverId)?.channelId;

  const coming = findComingNight(store, serverId);
  const stays =
    coming !== undefined &&
    coming.channelId === channelId &&
    startAfter(store, schedule, coming.startsAt - 1) === coming.startsAt;
  if (coming && !stays) skipNight(store, coming, 'called-off');

  const isOn = channelId !== undefined && schedule.emptyNights < MOST_EMPTY_NIGHTS;
  const after = Math.max(clock(), stays ? coming.startsAt : 0);
  saveSchedule(store, { ...schedule, nextAt: isOn ? startAfter(store, schedule, after) : null });
  // Today's morning post may name the night.
  if (nextStart(store, serverId) !== (coming?.startsAt ?? old.nextAt))
    reviseServerDays(store, serverId);
}
