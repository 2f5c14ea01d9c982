/** What hints have shown a player in an open game, so that the next one goes on from there. */
export const shownSteps = `
-- "steps" is JSON: for each step, its facts and how many rows the board had. "rows_hinted" is how
-- many rows it had when a hint last said where to look.
ALTER TABLE hints ADD COLUMN steps TEXT NOT NULL DEFAULT '[]';
ALTER TABLE hints ADD COLUMN rows_hinted INTEGER;
`;
