/** Races, ratings, and games whose players take turns. */
export const races = `
ALTER TABLE games ADD COLUMN takes_turns INTEGER NOT NULL DEFAULT 0;

-- "ends_at" is the deadline, or sooner while everyone is done. "series" is the id of its first round.
-- "after_game_id" is the channel's game before it. "revision" rises with each change to its card.
CREATE TABLE races (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  server_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  starter_id TEXT,
  level TEXT NOT NULL,
  code TEXT NOT NULL,
  series INTEGER,
  after_game_id INTEGER NOT NULL,
  started_at INTEGER NOT NULL,
  deadline INTEGER NOT NULL,
  ends_at INTEGER NOT NULL,
  revision INTEGER NOT NULL DEFAULT 0,
  takes_entries INTEGER NOT NULL DEFAULT 1,
  ending TEXT CHECK (ending IN ('settled', 'void'))
) STRICT;
CREATE UNIQUE INDEX one_open_race_a_channel ON races (channel_id) WHERE ending IS NULL;
CREATE INDEX races_by_place ON races (server_id, channel_id);
CREATE INDEX races_by_series ON races (series);
CREATE INDEX races_by_starter ON races (starter_id) WHERE starter_id IS NOT NULL;

CREATE TRIGGER no_race_during_a_game BEFORE INSERT ON races
  WHEN NEW.ending IS NULL
    AND EXISTS (SELECT 1 FROM games WHERE channel_id = NEW.channel_id AND ending IS NULL)
  BEGIN SELECT RAISE(ABORT, 'The channel has an open game.'); END;
CREATE TRIGGER no_game_during_a_race BEFORE INSERT ON games
  WHEN NEW.ending IS NULL
    AND EXISTS (SELECT 1 FROM races WHERE channel_id = NEW.channel_id AND ending IS NULL)
  BEGIN SELECT RAISE(ABORT, 'The channel has an open race.'); END;

-- What edits a race's card and posts its ending. The row goes when the ending is posted.
CREATE TABLE race_cards (
  race_id INTEGER PRIMARY KEY REFERENCES races ON DELETE CASCADE,
  application_id TEXT NOT NULL,
  token TEXT NOT NULL,
  language TEXT NOT NULL
) STRICT;

-- A racer's game stays open until the race ends, so that nothing takes its code for revealed.
-- Meanwhile "done" holds the ending that it will have. "rating" is the one after this race.
CREATE TABLE racers (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  race_id INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
  player_id TEXT NOT NULL,
  done TEXT CHECK (done IN ('won', 'lost', 'given-up')),
  done_at INTEGER,
  place INTEGER,
  rating INTEGER,
  rating_change INTEGER,
  uncertain INTEGER,
  UNIQUE (race_id, player_id)
) STRICT;
CREATE INDEX racers_by_player ON racers (player_id, race_id);

CREATE TABLE ratings (
  server_id TEXT NOT NULL,
  player_id TEXT NOT NULL,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  rated_at INTEGER NOT NULL,
  certain_until INTEGER NOT NULL,
  races INTEGER NOT NULL,
  PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_player ON ratings (player_id);
`;
