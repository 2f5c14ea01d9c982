/** Private games that belong to a server. */
export const solo = `
CREATE INDEX open_private_games ON games (sole_id, server_id, mode)
  WHERE ending IS NULL AND channel_id IS NULL;
CREATE UNIQUE INDEX one_open_solo_a_server ON games (sole_id, server_id)
  WHERE ending IS NULL AND mode = 'solo';
`;
