/** The messages that the bot keeps up to date, and the posts that it has still to send. */
export const liveMessages = `
-- These rise with each change that a message has to show, as a race's revision does.
ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE drafts ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

-- "id" is the message's, so a higher one is lower in its channel. "player_id" is null where it is
-- drawn for the whole channel. "revision" is the one that it shows, or null if that is not known.
-- At "expires_at" its token is forgotten, and the row too unless it is still needed.
CREATE TABLE live_messages (
  id INTEGER PRIMARY KEY,
  subject_kind TEXT NOT NULL CHECK (subject_kind IN ('game', 'race')),
  subject_id INTEGER NOT NULL,
  server_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  player_id TEXT,
  is_private INTEGER NOT NULL,
  layout TEXT NOT NULL,
  revision TEXT,
  application_id TEXT,
  token TEXT,
  expires_at INTEGER NOT NULL,
  is_follow_up INTEGER NOT NULL,
  by_channel INTEGER NOT NULL
) STRICT;
CREATE INDEX live_messages_by_subject ON live_messages (subject_id, subject_kind);

-- A row is a race's ending or a server's morning post of one day. "due_at" is when to try it next.
CREATE TABLE announcements (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  server_id TEXT NOT NULL,
  race_id INTEGER UNIQUE REFERENCES races ON DELETE CASCADE,
  day TEXT,
  due_at INTEGER NOT NULL,
  expires_at INTEGER NOT NULL,
  attempts INTEGER NOT NULL DEFAULT 0,
  CHECK ((race_id IS NULL) != (day IS NULL))
) STRICT;
CREATE INDEX announcements_by_urgency ON announcements (expires_at, id, due_at);

-- A card's token edits it without its id, which was not stored, so the race's id stands in for that.
INSERT INTO live_messages (id, subject_kind, subject_id, server_id, channel_id, is_private, layout,
    application_id, token, expires_at, is_follow_up, by_channel)
  SELECT id, 'race', id, server_id, channel_id, 0, json_object('language', language),
    application_id, token, started_at + 840000, 0, 0
  FROM race_cards JOIN races ON id = race_id;
INSERT INTO announcements (server_id, race_id, due_at, expires_at)
  SELECT server_id, id, ends_at, started_at + 840000
  FROM race_cards JOIN races ON id = race_id WHERE ending IS NOT NULL;
DROP TABLE race_cards;

INSERT INTO announcements (server_id, day, due_at, expires_at, attempts)
  SELECT server_id, last_day, sending_since, last_day_end, attempts
  FROM morning_posts WHERE sending_since IS NOT NULL AND last_day IS NOT NULL;
DROP INDEX morning_posts_by_time;
ALTER TABLE morning_posts DROP COLUMN sending_since;
ALTER TABLE morning_posts DROP COLUMN attempts;
CREATE INDEX morning_posts_by_time ON morning_posts (due_at) WHERE due_at IS NOT NULL;
`;
