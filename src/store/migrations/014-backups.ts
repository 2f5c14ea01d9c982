/** What backups and restores need, and which application listed each server. */
export const backups = `
-- One row. "id" is random, and is in the name of each backup. "restored_at" is the machine's time
-- at a restore, until the next start has dealt with it. "last_restored_race" is the newest race
-- that the restored copy held.
CREATE TABLE identity (
  id TEXT NOT NULL,
  restored_at INTEGER,
  last_restored_race INTEGER
) STRICT;

-- A race that was open in a restored copy may have had its ending posted already.
CREATE TRIGGER no_second_ending BEFORE INSERT ON announcements
WHEN NEW.race_id <= (SELECT last_restored_race FROM identity)
BEGIN SELECT RAISE(IGNORE); END;

-- "fingerprint" is the SHA-256 of the id of a player who deleted their data.
CREATE TABLE deletions (
  asked_at INTEGER NOT NULL,
  fingerprint TEXT NOT NULL,
  PRIMARY KEY (asked_at, fingerprint)
) STRICT, WITHOUT ROWID;

-- The application whose list of servers last held it. Empty where it was missed before that was
-- stored, so that its 30 days still run.
ALTER TABLE servers ADD COLUMN listed_by TEXT;
UPDATE servers SET listed_by = '' WHERE listed AND gone_since IS NOT NULL;
`;
