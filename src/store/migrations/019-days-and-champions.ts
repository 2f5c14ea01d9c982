/** Morning posts that are kept up to date, and the Champion role. */
export const daysAndChampions = `
-- What a morning post shows, until "expires_at". "edited_at" is when an edit of it was last tried.
CREATE TABLE server_days (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  server_id TEXT NOT NULL,
  day TEXT NOT NULL,
  revision INTEGER NOT NULL DEFAULT 0,
  edited_at INTEGER,
  expires_at INTEGER NOT NULL,
  UNIQUE (server_id, day)
) STRICT;
INSERT INTO server_days (server_id, day, expires_at)
  SELECT server_id, key, expires_at FROM announcements WHERE kind = 'morning';

-- "state" is 'starting' from when an admin asks for the role until it has been found or made.
-- "made_after" is the id of the server's newest role, while a request to make one may have arrived.
-- "period" is the month whose winners hold it. "due_at" is when to compare it with Discord next, and
-- "claimed_until" keeps a second copy of the bot from doing so at the same time.
CREATE TABLE champion_roles (
  server_id TEXT PRIMARY KEY,
  state TEXT NOT NULL,
  role_id TEXT,
  made_after TEXT,
  period TEXT,
  problem TEXT,
  failures INTEGER NOT NULL DEFAULT 0,
  due_at INTEGER,
  claimed_until INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE INDEX champion_roles_by_time ON champion_roles (due_at) WHERE due_at IS NOT NULL;

-- Whoever may have the role at Discord. A row is written before the role is given, and deleted after
-- it is taken back. "forget_at" is set for a player who has deleted their data.
CREATE TABLE champions (
  server_id TEXT NOT NULL,
  player_id TEXT NOT NULL,
  confirmed INTEGER NOT NULL DEFAULT 0,
  forget_at INTEGER,
  PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX champions_by_player ON champions (player_id);
`;
