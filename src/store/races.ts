import type { Code } from '../engine/code.js';
import type { RaceTimes } from '../engine/race.js';
import type { Level } from '../engine/rules.js';
import { revise } from './revisions.js';
import type { Store } from './store.js';

export interface NewRace extends RaceTimes {
  readonly serverId: string;
  readonly channelId: string;
  readonly starterId: string | null;
  readonly level: Level;
  readonly code: Code;
  /** The first round's id. Null in a new race that is a first round. */
  readonly series: number | null;
  /** The channel's last game before it, or 0. */
  readonly afterGameId: number;
}

export interface Race extends NewRace {
  readonly id: number;
  readonly series: number;
  readonly endsAt: number;
  readonly takesEntries: 0 | 1;
  readonly ending: 'settled' | 'void' | null;
}

const RACE = `SELECT id, server_id serverId, channel_id channelId, starter_id starterId, level, code,
  series, after_game_id afterGameId, started_at startedAt, deadline, ends_at endsAt,
  takes_entries takesEntries, ending FROM races`;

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
  return { ...race, id, series, endsAt: race.deadline, takesEntries: 1, ending: null };
}

/** Notes that the card has changed, and when the race now ends. */
export function reviseRace(store: Store, id: number, endsAt: number): void {
  store.sql('UPDATE races SET ends_at = ? WHERE id = ?').run(endsAt, id);
  revise(store, { kind: 'race', id });
}

export function closeRace(store: Store, { id, ending, endsAt }: Race): void {
  store.sql('UPDATE races SET ending = ?, ends_at = ? WHERE id = ?').run(ending, endsAt, id);
  revise(store, { kind: 'race', id });
}

/** From 1. A round that was called off is played again under its number. */
export function roundNumber(store: Store, { series, id }: Race): number {
  const earlier = store.sql<number>(
    "SELECT count(*) FROM races WHERE series = ? AND id < ? AND ending = 'settled'",
  );
  return 1 + (earlier.pluck().get(series, id) ?? 0);
}

/** Who has won the rounds up to this one, most wins first. */
export function seriesWins(
  store: Store,
  { series, id }: Race,
): { playerId: string; wins: number }[] {
  return store
    .sql<{ playerId: string; wins: number }>(`SELECT player_id playerId, count(*) wins
      FROM races JOIN racers ON race_id = id
      WHERE series = ? AND id <= ? AND place = 1 AND done = 'won'
      GROUP BY player_id ORDER BY wins DESC, max(id)`)
    .all(series, id);
}
