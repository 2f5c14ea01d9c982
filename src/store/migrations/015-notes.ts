/** A player's notes on a game, their latest taps, and their way of entering a guess. */
export const notes = `
-- "crossed" is the digits of the colours crossed out. "held" is a row with 0 where no peg is held,
-- or null where none is. "recent_taps" is JSON.
ALTER TABLE drafts ADD COLUMN crossed TEXT NOT NULL DEFAULT '';
ALTER TABLE drafts ADD COLUMN held TEXT;
ALTER TABLE drafts ADD COLUMN recent_taps TEXT;

ALTER TABLE players ADD COLUMN way TEXT NOT NULL DEFAULT 'keypad'
  CHECK (way IN ('keypad', 'pick', 'type'));
ALTER TABLE players ADD COLUMN knows_forms INTEGER NOT NULL DEFAULT 0;
`;
