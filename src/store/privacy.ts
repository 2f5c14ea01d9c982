import { DIRECT, type Store } from './store.js';

// Everyone who started or played a finished game has a result in it, so this finds all of a
// player's games without an index on every column that can name them.
const THEIR_GAMES = `(SELECT game_id FROM results WHERE player_id = @player
  UNION ALL SELECT id FROM games INDEXED BY one_open_game_a_channel WHERE ending IS NULL)`;
const THEIR_SERVERS = '(SELECT server_id FROM names WHERE player_id = @player)';

// A code is exported only once its game has ended, and no other player is named.
const EXPORTS: Readonly<Record<string, string>> = {
  settings: 'SELECT language, theme, size, pegs, welcomed FROM players WHERE id = @player',
  names: 'SELECT server_id, name FROM names WHERE player_id = @player',
  games: `SELECT id, mode, server_id, channel_id, pegs, colours, repeats, guesses, started_at,
      ending, ended_at, iif(ending IS NULL, NULL, code) code, starter_id IS @player started_by_you,
      sole_id IS @player for_you_alone, ended_by IS @player given_up_by_you
    FROM games g WHERE ended_by = @player OR id IN ${THEIR_GAMES} AND (
      @player IN (starter_id, sole_id)
      OR EXISTS (SELECT 1 FROM moves WHERE game_id = g.id AND player_id = @player))`,
  moves: `SELECT game_id, turn, guess, black, white, played_at FROM moves JOIN games ON id = game_id
    WHERE game_id IN ${THEIR_GAMES} AND @player = iif(channel_id IS NULL, sole_id, player_id)`,
  results: `SELECT game_id, server_id, season, day, category, outcome, guesses, hinted, points, gain
    FROM results WHERE player_id = @player`,
  standings: `SELECT server_id, period, ranking, points, wins, guesses FROM standings
    WHERE server_id IN ${THEIR_SERVERS} AND player_id = @player`,
  hints: 'SELECT game_id FROM hints WHERE player_id = @player',
  drafts: 'SELECT game_id, codes FROM drafts WHERE player_id = @player',
  solves: 'SELECT game_id, strategy, guess, black, white FROM solves WHERE player_id = @player',
  tries: 'SELECT day, game_id, zone FROM tries WHERE player_id = @player',
  entries: 'SELECT day, server_id FROM entries WHERE player_id = @player',
  invitations: `SELECT server_id, channel_id, level, sent_at, maker_id = @player sent_by_you
    FROM invitations WHERE @player IN (maker_id, opponent_id)`,
  rounds: `SELECT game_id, points, maker_id IS @player made_by_you FROM rounds
    WHERE game_id IN ${THEIR_GAMES} AND @player IN (maker_id, opponent_id)`,
  unranked: 'SELECT server_id FROM unranked WHERE player_id = @player',
  panels: 'SELECT server_id, picks, picked_at FROM panels WHERE player_id = @player',
};

// In order: the later statements remove the rows that the earlier ones search by.
const ERASURES: readonly string[] = [
  `DELETE FROM games WHERE id IN ${THEIR_GAMES} AND starter_id = @player
    AND (channel_id IS NULL OR server_id = '${DIRECT}')`,
  `UPDATE games SET starter_id = nullif(starter_id, @player), maker_id = nullif(maker_id, @player),
      sole_id = nullif(sole_id, @player)
    WHERE id IN ${THEIR_GAMES} AND @player IN (starter_id, maker_id, sole_id)`,
  'UPDATE games SET ended_by = NULL WHERE ended_by = @player',
  `UPDATE moves SET player_id = NULL WHERE game_id IN ${THEIR_GAMES} AND player_id = @player`,
  `UPDATE rounds SET maker_id = nullif(maker_id, @player), opponent_id = nullif(opponent_id, @player)
    WHERE game_id IN ${THEIR_GAMES}`,
  `DELETE FROM standings WHERE server_id IN ${THEIR_SERVERS} AND player_id = @player`,
  'DELETE FROM invitations WHERE @player IN (maker_id, opponent_id)',
  'DELETE FROM players WHERE id = @player',
  ...['results', 'hints', 'drafts', 'entries', 'unranked', 'panels', 'names'].map(
    (table) => `DELETE FROM ${table} WHERE player_id = @player`,
  ),
];

export function exportPlayer(store: Store, player: string): Record<string, unknown[]> {
  return Object.fromEntries(
    Object.entries(EXPORTS).map(([name, query]) => [name, store.sql(query).all({ player })]),
  );
}

/** Deletes the player's private and DM games, and takes their name off everyone else's. */
export function erasePlayer(store: Store, player: string): void {
  for (const erasure of ERASURES) store.sql(erasure).run({ player });
}

/** Empties the write-ahead log, which still holds the pages as they were before an erasure. */
export function flushLog(store: Store): void {
  store.sql('PRAGMA wal_checkpoint(TRUNCATE)').get();
}
