import type { Code } from '../engine/code.js';
import type { RaceTimes } from '../engine/race.js';
import type { Level } from '../engine/rules.js';
import { liftHold } from './holds.js';
import { revise } from './revisions.js';
import type { Store } from './store.js';

export interface NewRace extends RaceTimes {
  readonly serverId: string;
  readonly channelId: string;
  readonly starterId: string | null;
  readonly level: Level;
  readonly code: Code;
  /** The id of the first race in its series. Null in a new race that starts a series. */
  readonly series: number | null;
  /** The id of the channel's last game before this race, or 0. */
  readonly afterGameId: number;
}

export interface Race extends NewRace {
  readonly id: number;
  readonly series: number;
  readonly endsAt: number;
  /** Set where its code may be known, as after a restore, so that it earns nothing. */
  readonly unranked: 0 | 1;
  /**
   * When the bot last noted that it could take the race's guesses, or the tap that starts the round
   * after it. Null until it first has.
   */
  readonly seenAt: number | null;
  /**
   * For how long the bot could not take guesses while someone was playing. Until the race has a
   * racer, every outage counts.
   */
  readonly missedMs: number;
  readonly ending: 'settled' | 'void' | null;
}

const RACE = `SELECT id, server_id serverId, channel_id channelId, starter_id starterId, level, code,
  series, after_game_id afterGameId, started_at startedAt, deadline, ends_at endsAt,
  unranked, seen_at seenAt, missed_ms missedMs, ending FROM races`;

export function findRace(store: Store, id: number): Race | undefined {
  return store.sql<Race>(`${RACE} WHERE id = ?`).get(id);
}

export function findOpenRace(store: Store, channelId: string): Race | undefined {
  return store.sql<Race>(`${RACE} WHERE channel_id = ? AND ending IS NULL`).get(channelId);
}

export function findLatestRace(
  store: Store,
  serverId: string,
  channelId: string,
): Race | undefined {
  return store
    .sql<Race>(`${RACE} WHERE server_id = ? AND channel_id = ? ORDER BY id DESC LIMIT 1`)
    .get(serverId, channelId);
}

export function raceOfGame(store: Store, gameId: number): Race | undefined {
  return store
    .sql<Race>(`${RACE} WHERE id = (SELECT race_id FROM racers WHERE game_id = ?)`)
    .get(gameId);
}

export function findDueRace(store: Store, now: number): Race | undefined {
  return store
    .sql<Race>(`${RACE} INDEXED BY one_open_race_a_channel
      WHERE ending IS NULL AND ends_at <= ? ORDER BY ends_at LIMIT 1`)
    .get(now);
}

/** The open races that the bot has not looked at since this time. */
export function racesUnseenSince(store: Store, time: number): Race[] {
  return store
    .sql<Race>(`${RACE} INDEXED BY one_open_race_a_channel
      WHERE ending IS NULL AND (seen_at IS NULL OR seen_at <= ?)`)
    .all(time);
}

export function openRacesOf(store: Store, playerId: string): Race[] {
  return store
    .sql<Race>(`${RACE} WHERE ending IS NULL AND id IN (SELECT race_id
      FROM games INDEXED BY open_private_games CROSS JOIN racers ON game_id = id
      WHERE sole_id = ? AND ending IS NULL AND channel_id IS NULL)`)
    .all(playerId);
}

/** The longest that any one racer was playing between `from` and `to`, in milliseconds. */
export function timePlaying(store: Store, raceId: number, from: number, to: number): number {
  return store
    .sql<number>(`SELECT max(0, coalesce(max(min(@to, coalesce(done_at, @to)) - max(@from, started_at)), 0))
      FROM racers JOIN games ON id = game_id WHERE race_id = @raceId`)
    .pluck()
    .get({ raceId, from, to }) as number;
}

export function saveSeen(store: Store, { id, seenAt, missedMs }: Race): void {
  store.sql('UPDATE races SET seen_at = ?, missed_ms = ? WHERE id = ?').run(seenAt, missedMs, id);
}

export function insertRace(store: Store, race: NewRace): Race {
  const { lastInsertRowid } = store
    .sql(`INSERT INTO races (server_id, channel_id, starter_id, level, code, after_game_id,
        started_at, deadline, ends_at)
      VALUES (@serverId, @channelId, @starterId, @level, @code, @afterGameId,
        @startedAt, @deadline, @deadline)`)
    .run(race);
  const id = Number(lastInsertRowid);
  const series = race.series ?? id;
  store.sql('UPDATE races SET series = ? WHERE id = ?').run(series, id);
  return findRace(store, id) as Race;
}

/** Notes that the card has changed, and when the race now ends. */
export function reviseRace(store: Store, id: number, endsAt: number): void {
  store.sql('UPDATE races SET ends_at = ? WHERE id = ?').run(endsAt, id);
  revise(store, { kind: 'race', id });
}

/** Stores the race's ending, and drops what only an open race needs of its former racers. */
export function closeRace(store: Store, { id, ending, endsAt }: Race): void {
  store.sql('UPDATE races SET ending = ?, ends_at = ? WHERE id = ?').run(ending, endsAt, id);
  store.sql('UPDATE former_racers SET rival = NULL WHERE race_id = ?').run(id);
  liftHold(store, { kind: 'race', scope: String(id) });
  revise(store, { kind: 'race', id });
}

export function deleteRace(store: Store, id: number): void {
  store.sql('DELETE FROM races WHERE id = ?').run(id);
}

/** The race's number in its series, counted from 1. */
export function roundNumber(store: Store, { series, id }: Race): number {
  const rounds = store.sql<number>('SELECT count(*) FROM races WHERE series = ? AND id <= ?');
  return rounds.pluck().get(series, id) as number;
}

/** A tournament's latest round, open or not. */
export function findLastRound(store: Store, { series }: Pick<NewRace, 'series'>): Race | undefined {
  return store.sql<Race>(`${RACE} WHERE series = ? ORDER BY id DESC LIMIT 1`).get(series);
}
