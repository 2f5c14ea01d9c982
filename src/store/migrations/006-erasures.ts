/** Deletions that go in batches: what remembers one under way, and the indexes that it goes by. */
export const erasures = `
-- A player whose data is being deleted. The last batch deletes this row too.
CREATE TABLE erasures (
  player_id TEXT PRIMARY KEY,
  asked_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Set by the first batch that deletes a server's data, after which nothing keeps the rest.
ALTER TABLE servers ADD COLUMN purging INTEGER NOT NULL DEFAULT 0;

CREATE INDEX standings_by_player ON standings (player_id);
CREATE INDEX names_by_server ON names (server_id);
CREATE INDEX entries_by_server ON entries (server_id);
`;
