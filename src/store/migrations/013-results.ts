/** One table of points, results that stay as they were announced, and what outlasts a deletion. */
export const results = `
-- Set where the code may be known, as after a restore. Such a game can be played, but earns nothing.
-- A try or a racer's board takes the mark of its puzzle or race when it ends.
ALTER TABLE games ADD COLUMN unranked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE races ADD COLUMN unranked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzles ADD COLUMN unranked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX open_channel_games ON games (server_id, starter_id)
  WHERE ending IS NULL AND channel_id IS NOT NULL;

-- "cap" is how many wins of a day counted when this one was earned.
ALTER TABLE results ADD COLUMN cap INTEGER NOT NULL DEFAULT 10;
ALTER TABLE results ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;

-- "score" is set when a ranked try ends: 11 less its guesses, or 0 if it was not solved. "season" is
-- the one that it counts in, and is null for those that were over before this migration.
ALTER TABLE entries ADD COLUMN score INTEGER;
ALTER TABLE entries ADD COLUMN ended_at INTEGER;
ALTER TABLE entries ADD COLUMN season INTEGER;
ALTER TABLE entries ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;
DROP INDEX entries_by_server;
UPDATE entries SET ended_at = g.ended_at,
    score = iif(ending = 'won', 11 - (SELECT count(*) FROM moves WHERE game_id = g.id), 0)
  FROM tries t JOIN games g ON g.id = t.game_id
  WHERE t.player_id = entries.player_id AND t.day = entries.day AND ending IS NOT NULL;
-- A player with n puzzles in the current season's standings solved their latest n in it.
UPDATE entries SET season = latest.season FROM (
    SELECT e.player_id, e.day, e.server_id, coalesce(v.season, 1) season, wins,
      row_number() OVER (PARTITION BY e.player_id, e.server_id ORDER BY e.ended_at DESC) back
    FROM entries e LEFT JOIN servers v ON v.id = e.server_id
    CROSS JOIN standings s ON s.server_id = e.server_id AND period = 's' || coalesce(v.season, 1)
      AND ranking = 'daily' AND s.player_id = e.player_id
    WHERE score > 0) latest
  WHERE back <= wins AND entries.player_id = latest.player_id AND entries.day = latest.day
    AND entries.server_id = latest.server_id;
CREATE INDEX entries_by_server ON entries (server_id, day, score DESC, ended_at, voided);

-- The seasons, months and weeks whose order has been announced. Their boards are in "final_standings".
CREATE TABLE final_periods (
  server_id TEXT NOT NULL,
  period TEXT NOT NULL,
  PRIMARY KEY (server_id, period)
) STRICT, WITHOUT ROWID;

-- "position" counts from 1 without ties. "player_id" is null once the player has deleted their data,
-- and "points" on a daily board of release 1.0, which had no scores.
CREATE TABLE final_standings (
  server_id TEXT NOT NULL,
  period TEXT NOT NULL,
  ranking TEXT NOT NULL,
  position INTEGER NOT NULL,
  rank INTEGER NOT NULL,
  player_id TEXT,
  points INTEGER,
  wins INTEGER NOT NULL,
  guesses INTEGER NOT NULL,
  PRIMARY KEY (server_id, period, ranking, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX final_standings_by_player ON final_standings (player_id) WHERE player_id IS NOT NULL;

INSERT INTO final_periods (server_id, period) SELECT server_id, 's' || season FROM seasons;
INSERT INTO final_standings (server_id, period, ranking, position, rank, player_id, points, wins,
    guesses)
  SELECT server_id, period, ranking,
    row_number() OVER (PARTITION BY server_id, period, ranking ORDER BY merit DESC, player_id),
    rank() OVER (PARTITION BY server_id, period, ranking ORDER BY merit DESC),
    player_id, iif(by_solved, NULL, merit), wins, guesses
  FROM final_periods CROSS JOIN standings USING (server_id, period) WHERE wins > 0;

DROP INDEX standings_by_merit;
ALTER TABLE standings DROP COLUMN merit;
ALTER TABLE standings DROP COLUMN by_solved;
ALTER TABLE standings ADD COLUMN merit INTEGER
  AS (iif(ranking = 'daily', wins * 11 - guesses, points));
-- These hold every column that a page reads, so that skipping to a late page never visits the table.
CREATE INDEX standings_by_merit
  ON standings (server_id, period, ranking, merit DESC, player_id, points, wins, guesses)
  WHERE wins > 0;
CREATE INDEX ratings_by_rating ON ratings (server_id, rating DESC, player_id, certain_until, races);

-- The days that a morning post has counted in its server's streak.
CREATE TABLE streak_days (
  server_id TEXT NOT NULL,
  day TEXT NOT NULL,
  PRIMARY KEY (server_id, day)
) STRICT, WITHOUT ROWID;
INSERT INTO streak_days (server_id, day)
  SELECT DISTINCT server_id, day FROM morning_posts JOIN entries USING (server_id)
  WHERE day < last_day AND score > 0
    AND (server_id, player_id) NOT IN (SELECT server_id, player_id FROM unranked);

-- "seen_at" is when the bot last noted that it could take the race's guesses, and "missed_ms" is for
-- how long it could not while someone was playing.
ALTER TABLE races ADD COLUMN seen_at INTEGER;
ALTER TABLE races ADD COLUMN missed_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE races DROP COLUMN takes_entries;

-- Why a rating moved as it did: the rivals' mean rating, and the shares of them that the racer was
-- expected to beat and did beat.
ALTER TABLE racers ADD COLUMN field INTEGER;
ALTER TABLE racers ADD COLUMN expected REAL;
ALTER TABLE racers ADD COLUMN beaten REAL;

-- A racer who has deleted their data. "id" was their board's, and "former" is the same for all that
-- they were in of one series. "rival" holds their rating as JSON until the race ends.
CREATE TABLE former_racers (
  race_id INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
  id INTEGER NOT NULL,
  former INTEGER NOT NULL,
  guesses INTEGER NOT NULL,
  done TEXT,
  solved_in_ms INTEGER,
  place INTEGER,
  rival TEXT,
  PRIMARY KEY (race_id, id)
) STRICT, WITHOUT ROWID;

-- What a deletion must not undo, under a keyed hash of the player's id. "scope" is a puzzle's day, a
-- race's id or a server's id. An unranking has a server, and the others an expiry.
CREATE TABLE holds (
  kind TEXT NOT NULL CHECK (kind IN ('puzzle', 'race', 'unranked')),
  scope TEXT NOT NULL,
  hash TEXT NOT NULL,
  server_id TEXT,
  expires_at INTEGER,
  PRIMARY KEY (kind, scope, hash)
) STRICT, WITHOUT ROWID;

-- The key of those hashes, drawn when the first is made.
CREATE TABLE hash_key (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  secret TEXT NOT NULL
) STRICT;
`;
