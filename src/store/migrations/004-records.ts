/**
 * Remembers which invitations were answered and which guesses were hinted, and closes lapsed daily
 * puzzles as losses. SQL knows no time zones, so this closes those that had lapsed in every zone
 * when the newest game began, and dates them by the earliest zone. The running bot closes the rest.
 */
export const records = `
CREATE TABLE answered_invitations (id INTEGER PRIMARY KEY) STRICT;

-- The guesses that hints gave. They outlast the game, for its review.
CREATE TABLE hinted_guesses (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  turn INTEGER NOT NULL,
  guess TEXT NOT NULL,
  PRIMARY KEY (game_id, turn, guess)
) STRICT, WITHOUT ROWID;

INSERT INTO results (player_id, ended_at, game_id, server_id, season, day, category, outcome,
    guesses, hinted, points, gain)
  SELECT t.player_id, max(unixepoch(day, '+34 hours') * 1000, max(played_at)), id, NULL, 1, day,
    'daily', 'lost', count(*), 0, 0, 0
  FROM tries t JOIN games ON id = t.game_id JOIN moves m ON m.game_id = id
  WHERE ending IS NULL
    AND unixepoch(day, '+60 hours') * 1000 <= (SELECT max(started_at) FROM games)
  GROUP BY id;
UPDATE games SET ending = 'lost', ended_at = (SELECT ended_at FROM results WHERE game_id = id)
  WHERE ending IS NULL AND mode = 'daily' AND EXISTS (SELECT 1 FROM results WHERE game_id = id);
`;
