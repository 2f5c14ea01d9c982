/** What has been picked in an open `/settings` or `/server` panel, and not yet applied. */
export const panels = `
-- "id" is that of the interaction that opened the panel. "server_id" is null for /settings.
CREATE TABLE panels (
  player_id TEXT NOT NULL,
  id TEXT NOT NULL,
  server_id TEXT,
  picks TEXT NOT NULL,
  picked_at INTEGER NOT NULL,
  PRIMARY KEY (player_id, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX panels_by_age ON panels (picked_at);
`;
