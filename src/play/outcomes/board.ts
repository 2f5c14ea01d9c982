import type { Code } from '../../engine/code.js';
import type { Ending } from '../../engine/game.js';
import type { Mode } from '../../engine/modes.js';
import type { Rules } from '../../engine/rules.js';
import type { Row, Score } from '../../engine/score.js';

/** A stored display name. Null for a player who has had their data deleted. */
export type Name = string | null;

export interface ScoredRow {
  readonly score: Score;
  readonly player: Name;
}

export interface PlayedRow extends ScoredRow {
  readonly guess: Code;
}

/** What every viewer may see of a game. `Details` is its mode's own. */
export interface GameSummary<Details = unknown> {
  readonly id: number;
  readonly mode: Mode;
  readonly rules: Rules;
  readonly starter: Name;
  /** The only one who may play. */
  readonly onlyPlayer: { readonly name: Name } | null;
  readonly rows: readonly ScoredRow[];
  readonly ending: { readonly how: Ending } | null;
  readonly details: Details;
}

/** A game with its pegs. Until it has an ending, there is no field for the code. */
export interface Board<Details = unknown> extends GameSummary<Details> {
  readonly shows: 'pegs';
  /** A riddle's scored rows, which are shown above those that are played. */
  readonly clues: readonly Row[];
  readonly rows: readonly PlayedRow[];
  readonly ending: BoardEnding | null;
  /** Whether giving it up now would be the viewer's loss. */
  readonly lostByGivingUp: boolean;
  /** Whether the game takes no more guesses, though its ending may not be shown yet. */
  readonly waiting: boolean;
  readonly takesTurns: boolean;
  /** Whether more than one player has guessed. */
  readonly team: boolean;
  /** Whether the viewer has finished so few games that they may need the keys explained. */
  readonly forNewcomer: boolean;
}

/** A game for a viewer who may see no peg of it. */
export interface KeysOnly extends GameSummary {
  readonly shows: 'keys';
}

export type GameView = Board | KeysOnly;

export interface BoardEnding {
  readonly how: Ending;
  readonly code: Code;
  readonly endedBy: Name;
  /** False where `endedBy` stopped someone else's game. */
  readonly conceded: boolean;
  /** Whether its code may have been known, so that it earned nothing. */
  readonly unranked: boolean;
  /** One for each player who won or lost it. */
  readonly awards: readonly Award[];
  /** Everyone who took a hint, whether or not they guessed. */
  readonly hinted: readonly Name[];
}

export type FinishedBoard<Details = unknown> = Board<Details> & { readonly ending: BoardEnding };

export interface Award {
  readonly player: Name;
  readonly points: number;
  /**
   * The points added to the leaderboard. That is less than `points` once the daily cap is reached.
   */
  readonly gain: number;
  readonly hinted: boolean;
  /** Whether a moderator has removed the result from the leaderboards. */
  readonly voided: boolean;
  /**
   * Where the player now stands on this week's board. Null if they are not on it, or the game is of
   * another week. The bot's DM has no ranks.
   */
  readonly week: { readonly rank: number | null; readonly points: number } | null;
}
