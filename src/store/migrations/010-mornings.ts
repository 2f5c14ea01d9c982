/** The morning post. */
export const mornings = `
-- "channel_id" is null while the post is off, and "refusal" is set where Discord turned it off.
-- "due_at" is when to look at the row next. A post is entered as "last_day" before it is sent, and
-- "sending_since" stays set until Discord has answered or it is too late to ask again.
CREATE TABLE morning_posts (
  server_id TEXT PRIMARY KEY,
  channel_id TEXT,
  hour INTEGER NOT NULL CHECK (hour BETWEEN 0 AND 23),
  role_id TEXT,
  locale TEXT NOT NULL,
  since INTEGER NOT NULL,
  refusal TEXT,
  due_at INTEGER,
  last_day TEXT,
  last_day_end INTEGER NOT NULL,
  sending_since INTEGER,
  attempts INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX morning_posts_by_time ON morning_posts (sending_since IS NULL, due_at)
  WHERE due_at IS NOT NULL;
`;
