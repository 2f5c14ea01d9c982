/** Stores this many finished games of one guess for a player. `serverId: 'dm'` is their DM. */
export function addHistory({ db }, playerId, games, serverId) {
  const last = db.prepare('SELECT coalesce(max(id), 0) FROM games').pluck().get();
  const added = `FROM games WHERE id > ${last}`;
  db.exec(`
    WITH RECURSIVE numbers (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers WHERE n < ${games})
    INSERT INTO games (mode, server_id, channel_id, starter_id, pegs, colours, repeats, guesses, code,
        started_at, ending, ended_at)
      SELECT 'fair', '${serverId}', '7', '${playerId}', 4, 6, 1, 10, '1234', n * n, 'won', n / 3 FROM numbers;
    INSERT INTO moves (game_id, turn, player_id, guess, black, white, played_at)
      SELECT id, 0, starter_id, code, 4, 0, ended_at ${added};
    INSERT INTO results (player_id, ended_at, game_id, server_id, season, day, category, outcome,
        guesses, hinted, points, gain)
      SELECT starter_id, ended_at, id, server_id, 1, '1970-01-01', 'normal', 'won', 1, 0, 0, 0 ${added};
    INSERT INTO standings (server_id, period, ranking, player_id, points, wins, guesses)
      SELECT server_id, 'w' || id, 'overall', starter_id, 200, 1, 1 ${added};`);
}

/** How many rows each later transaction changes, leaving out those that go with a deleted game. */
export function watchBatches({ db, store }) {
  const sizes = [];
  const { transact } = store;
  const count = db
    .prepare(`SELECT (SELECT count(*) FROM results) + (SELECT count(*) FROM standings)
      + (SELECT count(*) FROM names) + (SELECT count(*) FROM entries)`)
    .pluck();
  store.transact = (...work) => {
    const before = count.get();
    const result = transact(...work);
    sizes.push(before - count.get());
    return result;
  };
  return sizes;
}
