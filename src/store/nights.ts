import type { Day } from '../engine/calendar.js';
import { type NightState, nextNight, type Weekday } from '../engine/night.js';
import { serverSettings } from './servers.js';
import type { Store } from './store.js';

/** A row of `night_schedules`, whose migration explains the columns. */
export interface NightSchedule {
  readonly serverId: string;
  readonly weekday: Weekday | null;
  readonly hour: number;
  readonly nextAt: number | null;
  readonly lastDay: Day | null;
  readonly emptyNights: number;
}

export interface Night {
  readonly id: number;
  readonly serverId: string;
  readonly channelId: string;
  /** When its card was queued. */
  readonly openedAt: number;
  readonly startsAt: number;
  readonly state: NightState;
  readonly tournamentId: number | null;
  /** When to look at it next. Null once it is over. */
  readonly dueAt: number | null;
}

const KEPT_FOR_MS = 30 * 86_400_000;

const SCHEDULE = `SELECT server_id serverId, weekday, hour, next_at nextAt, last_day lastDay,
  empty_nights emptyNights FROM night_schedules`;
const NIGHT = `SELECT id, server_id serverId, channel_id channelId, opened_at openedAt,
  starts_at startsAt, state, tournament_id tournamentId, due_at dueAt FROM nights`;

export function findSchedule(store: Store, serverId: string): NightSchedule | undefined {
  return store.sql<NightSchedule>(`${SCHEDULE} WHERE server_id = ?`).get(serverId);
}

/** The schedules whose next night starts by this time. */
export function schedulesUntil(store: Store, time: number, most: number): NightSchedule[] {
  const due = store.sql<NightSchedule>(`${SCHEDULE} WHERE next_at <= ? ORDER BY next_at LIMIT ?`);
  return due.all(time, most);
}

export function saveSchedule(store: Store, schedule: NightSchedule): void {
  store
    .sql(`INSERT OR REPLACE INTO night_schedules (server_id, weekday, hour, next_at, last_day,
        empty_nights)
      VALUES (@serverId, @weekday, @hour, @nextAt, @lastDay, @emptyNights)`)
    .run(schedule);
}

/** Keeps this date, and every earlier one, from having another night. */
export function noteNightHeld(store: Store, serverId: string, day: Day): void {
  store
    .sql("UPDATE night_schedules SET last_day = max(coalesce(last_day, ''), ?) WHERE server_id = ?")
    .run(day, serverId);
}

/** When a schedule's first night after this moment starts, in its server's time zone. */
export function startAfter(store: Store, schedule: NightSchedule, after: number): number | null {
  const { serverId, weekday } = schedule;
  const { zone } = serverSettings(store, serverId);
  return weekday && nextNight({ ...schedule, weekday, zone }, after);
}

export function findNight(store: Store, id: number): Night | undefined {
  return store.sql<Night>(`${NIGHT} WHERE id = ?`).get(id);
}

/** The server's night that has had its card, and has yet to start. */
export function findComingNight(store: Store, serverId: string): Night | undefined {
  const coming = store.sql<Night>(`${NIGHT} WHERE server_id = ? AND state IN ('soon', 'waiting')`);
  return coming.get(serverId);
}

export function findLatestNight(store: Store, serverId: string): Night | undefined {
  return store.sql<Night>(`${NIGHT} WHERE server_id = ? ORDER BY id DESC LIMIT 1`).get(serverId);
}

export function findDueNights(store: Store, now: number, most: number): Night[] {
  return store.sql<Night>(`${NIGHT} WHERE due_at <= ? ORDER BY due_at LIMIT ?`).all(now, most);
}

/** Returns its id. The server's old nights make way for it. */
export function insertNight(store: Store, night: Omit<Night, 'id' | 'tournamentId'>): number {
  store
    .sql('DELETE FROM nights WHERE server_id = ? AND due_at IS NULL AND starts_at < ?')
    .run(night.serverId, night.openedAt - KEPT_FOR_MS);
  const insert = store.sql(`INSERT INTO nights (server_id, channel_id, opened_at, starts_at, state,
      due_at)
    VALUES (@serverId, @channelId, @openedAt, @startsAt, @state, @dueAt)`);
  return Number(insert.run(night).lastInsertRowid);
}

export function saveNight(store: Store, night: Night): void {
  store
    .sql(`UPDATE nights SET state = @state, tournament_id = @tournamentId, due_at = @dueAt
      WHERE id = @id`)
    .run(night);
}
