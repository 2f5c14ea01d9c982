import { puzzleClosesAt } from '../engine/calendar.js';
import { insertHold } from './holds.js';
import { GAMES_A_BATCH, ROWS_A_BATCH } from './player-games.js';
import { findRating } from './ratings.js';
import { isUnranked } from './servers.js';
import type { Store } from './store.js';
import { tournamentHold } from './tournaments.js';

// What stays of a player who deletes their data. Call these before the rest is erased.

/**
 * Stops the player from replaying a daily puzzle that they have guessed at or given up, for as long
 * as it can still be begun.
 */
export function holdTries(store: Store, player: string, now: number): void {
  const days = store.sql<string>(`SELECT day FROM tries CROSS JOIN games ON id = game_id
    WHERE player_id = ? AND day >= date(? / 1000, 'unixepoch', '-1 day')
      AND (ending IS NOT NULL OR EXISTS (SELECT 1 FROM moves WHERE game_id = id))`);
  for (const day of days.pluck().all(player, now)) {
    const expiresAt = puzzleClosesAt(day);
    if (expiresAt > now) {
      insertHold(store, { kind: 'puzzle', scope: day, serverId: null, expiresAt }, player);
    }
  }
}

/**
 * Keeps the player off the rankings that they were taken off. Call it just before their rows of
 * `unranked` are deleted.
 */
export function holdUnrankings(store: Store, player: string): void {
  const servers = store.sql<string>('SELECT server_id FROM unranked WHERE player_id = ?');
  for (const serverId of servers.pluck().all(player)) {
    insertHold(store, { kind: 'unranked', scope: serverId, serverId, expiresAt: null }, player);
  }
}

/**
 * Takes the player's id off one batch of their ranked daily results, and returns true when none is
 * left.
 */
export function anonymiseEntries(store: Store, player: string): boolean {
  // The id is part of the table's key, so each row gets a random one that belongs to nobody.
  const anonymise = store.sql(`UPDATE entries SET player_id = 'former-' || hex(randomblob(8))
    WHERE player_id = @player AND score IS NOT NULL AND NOT voided AND NOT EXISTS (
      SELECT 1 FROM unranked WHERE server_id = entries.server_id AND player_id = @player)
    LIMIT ${ROWS_A_BATCH}`);
  return anonymise.run({ player }).changes < ROWS_A_BATCH;
}

/** A tournament lifts its holds when it ends. This is in case it never does, as after a restore. */
const TOURNAMENT_HOLD_MS = 86_400_000;

/** Remembers each open tournament that the player has joined, so that they cannot stop it. */
export function holdTournaments(store: Store, player: string, now: number): void {
  const open = store.sql<{ id: number; serverId: string }>(`SELECT id, server_id serverId
    FROM tournaments t INDEXED BY one_open_tournament_a_channel
    WHERE ending IS NULL AND EXISTS (SELECT 1 FROM races CROSS JOIN racers ON race_id = races.id
      WHERE races.series = t.series AND player_id = ?)`);
  for (const { id, serverId } of open.all(player)) {
    const hold = { ...tournamentHold(id), serverId, expiresAt: now + TOURNAMENT_HOLD_MS };
    insertHold(store, hold, player);
  }
}

const OF_THESE_SERIES = `r.player_id = @player AND r.race_id IN (
  SELECT id FROM races WHERE series IN (SELECT value FROM json_each(@series)))`;

/** Takes the player's id off one batch of their races, and returns true when none is left. */
export function anonymiseRacers(store: Store, player: string): boolean {
  const ids = store
    .sql<number>(`SELECT DISTINCT series FROM racers CROSS JOIN races ON id = race_id
      WHERE player_id = ? LIMIT ${GAMES_A_BATCH}`)
    .pluck()
    .all(player);
  const values = { player, series: JSON.stringify(ids) };
  store
    .sql(`INSERT INTO former_racers (race_id, id, former, guesses, done, solved_in_ms, place)
      SELECT race_id, game_id, min(game_id) OVER (PARTITION BY series),
        (SELECT count(*) FROM moves WHERE game_id = g.id), coalesce(done, 'given-up'),
        iif(done = 'won', done_at - g.started_at, NULL), place
      FROM racers r CROSS JOIN games g ON g.id = game_id CROSS JOIN races ON races.id = race_id
      WHERE ${OF_THESE_SERIES}`)
    .run(values);
  const open = store.sql<{ raceId: number; gameId: number; serverId: string; deadline: number }>(
    `SELECT race_id raceId, game_id gameId, server_id serverId, deadline
      FROM racers r CROSS JOIN races ON id = race_id WHERE ${OF_THESE_SERIES} AND ending IS NULL`,
  );
  for (const { raceId, gameId, serverId, deadline: expiresAt } of open.all(values)) {
    insertHold(store, { kind: 'race', scope: String(raceId), serverId, expiresAt }, player);
    const before = findRating(store, serverId, player);
    const rival = JSON.stringify({ before, isRival: !isUnranked(store, serverId, player) });
    store
      .sql('UPDATE former_racers SET rival = ? WHERE race_id = ? AND id = ?')
      .run(rival, raceId, gameId);
  }
  store.sql(`DELETE FROM racers AS r WHERE ${OF_THESE_SERIES}`).run(values);
  return ids.length < GAMES_A_BATCH;
}
