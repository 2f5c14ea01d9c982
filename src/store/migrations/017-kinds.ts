/** Announcements and live messages of any kind, so that a new kind needs no new column. */
export const kinds = `
-- "key" says which one of its kind it is: a race's id for an ending, and a date for a morning post.
-- "due_at" is when to try it next.
ALTER TABLE announcements RENAME TO old_announcements;
CREATE TABLE announcements (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  server_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  key TEXT NOT NULL,
  due_at INTEGER NOT NULL,
  expires_at INTEGER NOT NULL,
  attempts INTEGER NOT NULL DEFAULT 0,
  UNIQUE (kind, key, server_id)
) STRICT;
UPDATE sqlite_sequence SET name = 'announcements' WHERE name = 'old_announcements';
INSERT OR IGNORE INTO announcements (id, server_id, kind, key, due_at, expires_at, attempts)
  SELECT id, server_id, iif(day IS NULL, 'ending', 'morning'), coalesce(day, race_id), due_at,
    expires_at, attempts
  FROM old_announcements;
DROP TABLE old_announcements;
CREATE INDEX announcements_by_urgency ON announcements (expires_at, id, due_at);

-- A race that was open in a restored copy may have had its ending posted already.
CREATE TRIGGER no_second_ending BEFORE INSERT ON announcements
WHEN NEW.kind = 'ending' AND CAST(NEW.key AS INTEGER) <= (SELECT last_restored_race FROM identity)
BEGIN SELECT RAISE(IGNORE); END;

-- "id" is the message's own. "player_id" is whom it is drawn for, and null for everyone. "revision"
-- is what it shows. The row is looked at again at "expires_at", when its token runs out.
ALTER TABLE live_messages RENAME TO old_live_messages;
CREATE TABLE live_messages (
  id INTEGER PRIMARY KEY,
  subject_kind TEXT NOT NULL,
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
INSERT INTO live_messages SELECT * FROM old_live_messages;
DROP TABLE old_live_messages;
CREATE INDEX live_messages_by_subject ON live_messages (subject_id, subject_kind);
`;
