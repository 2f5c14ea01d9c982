import { dayOf } from '../../engine/calendar.js';
import {
  LATEST_START_MS,
  LONGEST_WAIT_MS,
  MOST_EMPTY_NIGHTS,
  NIGHT_ROUNDS,
  NOTICE_MS,
} from '../../engine/night.js';
import { insertAnnouncement, isBeingAnnounced } from '../../store/announcements.js';
import {
  findDueNights,
  findSchedule,
  insertNight,
  type Night,
  type NightSchedule,
  noteNightHeld,
  saveNight,
  saveSchedule,
  schedulesUntil,
  startAfter,
} from '../../store/nights.js';
import { revise } from '../../store/revisions.js';
import { reviseServerDays } from '../../store/server-days.js';
import { serverSettings } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import type { Services } from '../context.js';
import { hostTournament, tournamentOutcome } from '../modes/race/tournament.js';
import { isChannelFree } from '../new-game.js';
import { skipNight, usablePost } from './schedule.js';

const NIGHTS_A_BATCH = 25;
const LOOK_WHILE_WAITING_MS = 3000;
const LOOK_WHILE_PLAYING_MS = 20_000;
/** Later than this, nobody is still wondering why a night did not come. */
const EXPLAIN_WITHIN_MS = 6 * 3_600_000;

/** Queues the card of the schedule's next night. If the bot is too late for it, the card says so. */
function openNight({ store, clock }: Services, schedule: NightSchedule): void {
  const { serverId, nextAt: startsAt, lastDay } = schedule;
  const now = clock();
  const post = usablePost(store, serverId);
  if (!post || startsAt === null) {
    saveSchedule(store, { ...schedule, nextAt: null });
    return;
  }
  const nextAt = startAfter(store, schedule, Math.max(startsAt, now - EXPLAIN_WITHIN_MS));
  saveSchedule(store, { ...schedule, nextAt });
  // A restore can tell of a night on this date that the restored schedule knows nothing of.
  if (lastDay !== null && dayOf(startsAt, serverSettings(store, serverId).zone) <= lastDay) return;

  const isMissed = now > startsAt + LATEST_START_MS;
  const id = insertNight(store, {
    serverId,
    channelId: post.channelId,
    openedAt: now,
    startsAt,
    ...(isMissed ? { state: 'offline', dueAt: null } : { state: 'soon', dueAt: startsAt }),
  });
  if (isMissed) reviseServerDays(store, serverId);
  const expiresAt = startsAt + (isMissed ? EXPLAIN_WITHIN_MS : LATEST_START_MS);
  insertAnnouncement(store, { serverId, kind: 'night', key: String(id), dueAt: now, expiresAt });
}

function begin(services: Services, night: Night, locale: string): void {
  const { store, clock } = services;
  const { serverId, channelId, startsAt } = night;
  const { level, zone } = serverSettings(store, serverId);
  const terms = { serverId, channelId, locale, level, rounds: NIGHT_ROUNDS };
  const tournamentId = hostTournament(services, terms);
  const dueAt = clock() + LOOK_WHILE_PLAYING_MS;
  saveNight(store, { ...night, state: 'playing', tournamentId, dueAt });
  // The card of a night that starts on time stays true, which spares Discord an edit on the hour.
  if (night.state === 'waiting') revise(store, { kind: 'night', id: night.id });
  noteNightHeld(store, serverId, dayOf(startsAt, zone));
}

/** Starts a night whose time has come, or has it wait, or skips it. */
function startOrWait(services: Services, night: Night): void {
  const { store, clock } = services;
  const { serverId, channelId, startsAt, state } = night;
  const subject = { kind: 'night', id: night.id } as const;
  const now = clock();
  const dueAt = now + LOOK_WHILE_WAITING_MS;
  const post = usablePost(store, serverId);
  const latest = startsAt + LATEST_START_MS + (state === 'waiting' ? LONGEST_WAIT_MS : 0);

  if (post?.channelId !== channelId) skipNight(store, night, 'unposted');
  else if (now > latest) skipNight(store, night, 'offline');
  // The first round must not land above the card.
  else if (isBeingAnnounced(store, subject)) saveNight(store, { ...night, dueAt });
  else if (isChannelFree(store, channelId)) begin(services, night, post.locale);
  else if (now >= startsAt + LONGEST_WAIT_MS) skipNight(store, night, 'busy');
  else {
    saveNight(store, { ...night, state: 'waiting', dueAt });
    if (state === 'soon') revise(store, subject);
  }
}

function countAttendance(store: Store, serverId: string, wasEmpty: boolean): void {
  const schedule = findSchedule(store, serverId);
  if (!schedule) return;
  const emptyNights = wasEmpty ? schedule.emptyNights + 1 : 0;
  const nextAt = emptyNights < MOST_EMPTY_NIGHTS ? schedule.nextAt : null;
  saveSchedule(store, { ...schedule, emptyNights, nextAt });
}

function closeIfOver({ store, clock }: Services, night: Night): void {
  const outcome = tournamentOutcome(store, night.tournamentId ?? 0);
  if (outcome === 'open') saveNight(store, { ...night, dueAt: clock() + LOOK_WHILE_PLAYING_MS });
  else if (outcome === 'unposted' || outcome === 'offline') skipNight(store, night, outcome);
  else {
    const wasEmpty = outcome === 'nobody-joined';
    saveNight(store, { ...night, state: wasEmpty ? 'empty' : 'played', dueAt: null });
    countAttendance(store, night.serverId, wasEmpty);
  }
}

/**
 * Moves on one batch of the nights that are due, and returns true if there may be more. Call it only
 * while the bot can take guesses.
 */
export function runNights(services: Services): boolean {
  const { store, clock } = services;
  const nights = (most: number): Night[] => findDueNights(store, clock(), most);
  const schedules = (most: number): NightSchedule[] =>
    schedulesUntil(store, clock() + NOTICE_MS, most);
  if (nights(1).length === 0 && schedules(1).length === 0) return false;
  store.transact(() => {
    const due = nights(NIGHTS_A_BATCH);
    for (const night of due)
      (night.state === 'playing' ? closeIfOver : startOrWait)(services, night);
    // New nights open only when none is due, since a third empty night pauses its schedule.
    if (due.length > 0) return;
    for (const schedule of schedules(NIGHTS_A_BATCH)) openNight(services, schedule);
  });
  return true;
}
