/** The daily's boards go by score, a day's entries are indexed, and a result knows its team. */
export const dailyScore = `
-- Set where a season had ended by now. Its daily board keeps the order that it ended with: puzzles
-- solved, and then fewest guesses.
ALTER TABLE standings ADD COLUMN by_solved INTEGER NOT NULL DEFAULT 0;
UPDATE standings SET by_solved = 1 WHERE ranking = 'daily'
  AND (server_id, period) IN (SELECT server_id, 's' || season FROM seasons);

DROP INDEX standings_by_merit;
ALTER TABLE standings DROP COLUMN merit;
ALTER TABLE standings ADD COLUMN merit INTEGER
  AS (iif(ranking = 'daily', wins * iif(by_solved, 1000000, 11) - guesses, points));
CREATE INDEX standings_by_merit ON standings (server_id, period, ranking, merit DESC, player_id)
  WHERE wins > 0;

DROP INDEX entries_by_server;
CREATE INDEX entries_by_server ON entries (server_id, day);

-- Whether anyone else played a row of the game.
ALTER TABLE results ADD COLUMN team INTEGER NOT NULL DEFAULT 0;
UPDATE results SET team = 1 WHERE outcome != 'void' AND EXISTS (
  SELECT 1 FROM moves m WHERE m.game_id = results.game_id AND m.player_id IS NOT results.player_id);
`;
