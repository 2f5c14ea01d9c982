/** A riddle is a game of one guess. Its player is repeated here, so that their last is one look-up. */
export const riddles = `
CREATE TABLE riddles (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  player_id TEXT NOT NULL,
  level TEXT NOT NULL,
  grade TEXT NOT NULL,
  clues TEXT NOT NULL
) STRICT;
CREATE INDEX riddles_by_player ON riddles (player_id, game_id);
CREATE UNIQUE INDEX one_try_a_riddle ON riddles (player_id, level, clues);
CREATE UNIQUE INDEX one_open_riddle_a_server ON games (sole_id, server_id)
  WHERE ending IS NULL AND mode = 'riddle';
`;
