/** Tournaments, whose rounds are the races of one series. */
export const tournaments = `
-- "series" is its first round's id, and null until that begins. "starter_id" is null where the bot
-- started it, and "locale" is then the server's language. "tapped_round" is the last round that a
-- player started. "next_at" is when the next round is to start by itself, and "due_at" is when the
-- stage runs out. Both are null during a round.
CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  server_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  starter_id TEXT,
  locale TEXT,
  level TEXT NOT NULL,
  minutes INTEGER NOT NULL,
  rounds INTEGER NOT NULL,
  series INTEGER UNIQUE,
  tapped_round INTEGER NOT NULL DEFAULT 0,
  stage TEXT NOT NULL CHECK (stage IN ('round', 'break', 'posting', 'waiting')),
  next_at INTEGER,
  due_at INTEGER,
  ending TEXT CHECK (ending IN ('finished', 'deserted', 'lapsed', 'stopped'))
) STRICT;
CREATE UNIQUE INDEX one_open_tournament_a_channel ON tournaments (channel_id) WHERE ending IS NULL;
CREATE INDEX tournaments_by_time ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_by_server ON tournaments (server_id);
CREATE INDEX tournaments_by_starter ON tournaments (starter_id) WHERE starter_id IS NOT NULL;

CREATE TRIGGER no_game_during_a_tournament BEFORE INSERT ON games
  WHEN NEW.ending IS NULL
    AND EXISTS (SELECT 1 FROM tournaments WHERE channel_id = NEW.channel_id AND ending IS NULL)
  BEGIN SELECT RAISE(ABORT, 'The channel has an open tournament.'); END;
`;
