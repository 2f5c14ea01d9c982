/**
 * `server_id` is null for a game that belongs to no server, a codemaker has a column of their own,
 * and standings are indexed in their order. SQLite cannot drop NOT NULL, so two tables are rebuilt.
 */
export const owners = `
CREATE TABLE new_games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  mode TEXT NOT NULL,
  server_id TEXT,
  channel_id TEXT,
  starter_id TEXT,
  maker_id TEXT,
  sole_id TEXT,
  pegs INTEGER NOT NULL,
  colours INTEGER NOT NULL,
  repeats INTEGER NOT NULL,
  guesses INTEGER NOT NULL,
  code TEXT,
  started_at INTEGER NOT NULL,
  ending TEXT CHECK (ending IN ('won', 'lost', 'given-up')),
  ended_at INTEGER,
  ended_by TEXT,
  CHECK ((ending IS NULL) = (ended_at IS NULL))
) STRICT;
-- The highest id ever given, which may be a deleted game's.
INSERT INTO sqlite_sequence (name, seq) SELECT 'new_games', seq FROM sqlite_sequence WHERE name = 'games';
INSERT INTO new_games (id, mode, server_id, channel_id, starter_id, maker_id, sole_id, pegs, colours,
    repeats, guesses, code, started_at, ending, ended_at, ended_by)
  SELECT id, mode, iif(channel_id IS NULL, NULL, server_id), channel_id, starter_id,
    iif(mode = 'challenge', starter_id, NULL), sole_id, pegs, colours,
    repeats, guesses, code, started_at, ending, ended_at, ended_by
  FROM games;
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
CREATE UNIQUE INDEX one_open_game_a_channel ON games (channel_id) WHERE ending IS NULL;
CREATE INDEX games_by_place ON games (server_id, channel_id);
CREATE INDEX games_by_ender ON games (ended_by) WHERE ended_by IS NOT NULL;

CREATE TABLE new_results (
  player_id TEXT NOT NULL,
  ended_at INTEGER NOT NULL,
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  server_id TEXT,
  season INTEGER NOT NULL,
  day TEXT NOT NULL,
  category TEXT NOT NULL,
  outcome TEXT NOT NULL CHECK (outcome IN ('won', 'lost', 'void')),
  guesses INTEGER NOT NULL,
  hinted INTEGER NOT NULL,
  points INTEGER NOT NULL,
  gain INTEGER NOT NULL,
  PRIMARY KEY (player_id, ended_at, game_id)
) STRICT, WITHOUT ROWID;
INSERT INTO new_results (player_id, ended_at, game_id, server_id, season, day, category, outcome,
    guesses, hinted, points, gain)
  SELECT player_id, ended_at, game_id, iif(category IN ('daily', 'solve'), NULL, server_id), season,
    day, category, outcome, guesses, hinted, points, gain
  FROM results;
DROP TABLE results;
ALTER TABLE new_results RENAME TO results;
CREATE UNIQUE INDEX one_result_a_player ON results (game_id, player_id);

-- What a leaderboard is ordered by. The daily's is puzzles solved, and then fewest guesses.
ALTER TABLE standings ADD COLUMN merit INTEGER
  AS (iif(ranking = 'daily', wins * 1000000 - guesses, points));
CREATE INDEX standings_by_merit ON standings (server_id, period, ranking, merit DESC, player_id)
  WHERE wins > 0;
`;
