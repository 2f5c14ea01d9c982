/** The weekly game night. */
export const nights = `
-- "weekday" is null while the night is off. "next_at" is the start of the next night that has no card
-- yet, and null where none is to come. "last_day" is the date of the last one that started, and
-- "empty_nights" counts those in a row that nobody joined.
CREATE TABLE night_schedules (
  server_id TEXT PRIMARY KEY,
  weekday TEXT,
  hour INTEGER NOT NULL CHECK (hour BETWEEN 0 AND 23),
  next_at INTEGER,
  last_day TEXT,
  empty_nights INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX night_schedules_by_time ON night_schedules (next_at) WHERE next_at IS NOT NULL;

-- One night, from its card on. "due_at" is when to look at it next, and null once it is over.
CREATE TABLE nights (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  server_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  opened_at INTEGER NOT NULL,
  starts_at INTEGER NOT NULL,
  state TEXT NOT NULL,
  tournament_id INTEGER,
  due_at INTEGER,
  revision INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX one_coming_night_a_server ON nights (server_id)
  WHERE state IN ('soon', 'waiting');
CREATE INDEX nights_by_server ON nights (server_id);
CREATE INDEX nights_by_time ON nights (due_at) WHERE due_at IS NOT NULL;
`;
