import type { Day } from '../engine/calendar.js';
import type { Code } from '../engine/code.js';
import type { FinishedPuzzle } from '../engine/streaks.js';
import type { Store } from './store.js';

/** The day's code. If the day has none yet, `drawn` is stored as its code. */
export function puzzleCode(store: Store, day: Day, drawn: Code): Code {
  store.sql('INSERT OR IGNORE INTO puzzles (day, code) VALUES (?, ?)').run(day, drawn);
  return store.sql<Code>('SELECT code FROM puzzles WHERE day = ?').pluck().get(day) as Code;
}

export function insertTry(
  store: Store,
  attempt: { playerId: string; day: Day; gameId: number; zone: string },
): void {
  store
    .sql(`INSERT INTO tries (player_id, day, game_id, zone)
      VALUES (@playerId, @day, @gameId, @zone)`)
    .run(attempt);
}

export function findTry(store: Store, playerId: string, day: Day): number | undefined {
  const gameId = store.sql<number>('SELECT game_id FROM tries WHERE player_id = ? AND day = ?');
  return gameId.pluck().get(playerId, day);
}

export function dayOfTry(store: Store, gameId: number): Day {
  return store.sql<Day>('SELECT day FROM tries WHERE game_id = ?').pluck().get(gameId) as Day;
}

export interface Try {
  readonly gameId: number;
  readonly day: Day;
  /** The time zone that gave the puzzle its date. */
  readonly zone: string;
}

const TRY = 'SELECT game_id gameId, day, zone FROM';
const UNFINISHED = 'ending IS NULL AND EXISTS (SELECT 1 FROM moves m WHERE m.game_id = id)';

export function tryOfGame(store: Store, gameId: number): Try {
  return store.sql<Try>(`${TRY} tries WHERE game_id = ?`).get(gameId) as Try;
}

export function latestTry(store: Store, playerId: string): Try | undefined {
  return store
    .sql<Try>(`${TRY} tries WHERE player_id = ? ORDER BY game_id DESC LIMIT 1`)
    .get(playerId);
}

/** A player's open tries that have a guess in them. */
export function unfinishedTriesOf(store: Store, playerId: string): Try[] {
  return store
    .sql<Try>(`${TRY} tries CROSS JOIN games ON id = game_id WHERE player_id = ? AND ${UNFINISHED}`)
    .all(playerId);
}

/** Everyone's open tries from before a day that have a guess in them, oldest first. */
export function unfinishedTriesBefore(store: Store, day: Day): Try[] {
  return store
    .sql<Try>(`${TRY} games INDEXED BY one_open_game_a_channel CROSS JOIN tries ON game_id = id
      WHERE channel_id IS NULL AND day < ? AND ${UNFINISHED} ORDER BY day`)
    .all(day);
}

/** Makes the day's try count in a server. Returns false if it counts there already. */
export function enterTry(store: Store, playerId: string, day: Day, serverId: string): boolean {
  const enter = store.sql(
    'INSERT OR IGNORE INTO entries (player_id, day, server_id) VALUES (?, ?, ?)',
  );
  return enter.run(playerId, day, serverId).changes > 0;
}

export function serversEntered(store: Store, playerId: string, day: Day): string[] {
  const ids = store.sql<string>('SELECT server_id FROM entries WHERE player_id = ? AND day = ?');
  return ids.pluck().all(playerId, day);
}

/** A player's finished daily puzzles, by date. Given a server, only the tries that count there. */
export function finishedPuzzles(
  store: Store,
  playerId: string,
  serverId: string | null,
): FinishedPuzzle[] {
  return store
    .sql<Omit<FinishedPuzzle, 'solved'> & { ending: string }>(`
      SELECT day, zone, started_at startedAt, ending FROM tries t JOIN games ON id = game_id
      WHERE player_id = @playerId AND ending IS NOT NULL AND (@serverId IS NULL OR EXISTS (
        SELECT 1 FROM entries e
        WHERE e.player_id = @playerId AND e.day = t.day AND e.server_id = @serverId))
      ORDER BY day`)
    .all({ playerId, serverId })
    .map(({ ending, ...puzzle }) => ({ ...puzzle, solved: ending === 'won' }));
}

/** A player's open tries from a day on, with or without a guess. */
export function openTriesSince(store: Store, playerId: string, day: Day): Try[] {
  return store
    .sql<Try>(`${TRY} tries CROSS JOIN games ON id = game_id
      WHERE player_id = ? AND day >= ? AND ending IS NULL`)
    .all(playerId, day);
}
