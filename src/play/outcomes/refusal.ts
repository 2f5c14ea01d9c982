import type { Setup } from '../../engine/game.js';
import type { Mode } from '../../engine/modes.js';
import type { OwnRows } from '../../engine/riddle.js';
import type { Level, RulesFault, Shape } from '../../engine/rules.js';
import type { Score } from '../../engine/score.js';
import type { GuessFault } from '../../engine/typing/fault.js';
import type { RowsFault } from '../../engine/typing/rows/read-rows.js';
import type { NextRound } from '../modes/race/outcomes.js';
import type { Board, Name } from './board.js';
import type { CountsAsHint } from './coach.js';

export type PlainRefusal =
  | 'repeated-event'
  | 'old-button'
  | 'game-over'
  | 'solo-over'
  | 'race-over'
  | 'race-done'
  | 'race-full'
  | 'race-spent'
  | 'may-not-call-off'
  | 'may-not-stop'
  | 'tournament-over'
  | 'riddle-over'
  | 'no-riddle'
  | 'rows-with-answer'
  | 'solve-over'
  | 'daily-over'
  | 'daily-spent'
  | 'game-not-over'
  | 'maker-cannot-play'
  | 'no-hints'
  | 'nothing-to-review'
  | 'busy'
  | 'export-running'
  | 'export-too-large'
  | 'needs-server'
  | 'needs-company'
  | 'needs-manage-server'
  | 'needs-manage-roles'
  | 'champion-needs-post'
  | 'season-moved-on'
  | 'result-gone'
  | 'bad-opponent'
  | 'invitation-gone'
  | 'not-invited'
  | 'not-a-breaker';

/**
 * A guess that was not played. The player can correct it and send it again to the game `retryIn`.
 */
export type GuessRefusal = { readonly retryIn: number } & (
  | { readonly refused: 'bad-code'; readonly fault: GuessFault; readonly shape: Shape }
  | { readonly refused: 'already-played'; readonly row: number }
  | { readonly refused: 'moved-on' }
  | { readonly refused: 'not-your-turn'; readonly turnAt: number }
);

export type Refusal =
  | GuessRefusal
  | { readonly refused: PlainRefusal }
  | { readonly refused: 'no-game'; readonly privateGame: Mode | null }
  | {
      readonly refused: 'game-running';
      readonly board: Board;
      /** What Restart would start, for a player who may end the game. */
      readonly restart: Setup | null;
      readonly place: 'open' | 'reserved' | 'direct';
      /** The level that was asked for, to offer as a private game. */
      readonly level: Level | null;
    }
  | {
      readonly refused: 'race-running';
      readonly raceId: number;
      readonly isRound: boolean;
      readonly joined: boolean;
      readonly mayCallOff: boolean;
    }
  | {
      readonly refused: 'tournament-running';
      /** Null before its first round. */
      readonly lastRaceId: number | null;
      /** The number of the round to come. */
      readonly round: number;
      readonly next: NextRound | null;
      readonly mayStop: boolean;
    }
  /** `startsAt` is null where the night is waiting for an open game. */
  | { readonly refused: 'night-soon'; readonly startsAt: number | null }
  /** `level` is the one that was asked for, to offer as a private game. */
  | { readonly refused: 'replies-hidden'; readonly level: Level | null }
  | { readonly refused: 'solve-waits' | 'rows-wait'; readonly mode: Mode; readonly gameId: number }
  /** The rows are refused until the player agrees to what a hint costs in each of their games. */
  | ({ readonly refused: 'rows-as-hint'; readonly own: OwnRows } & CountsAsHint)
  | { readonly refused: 'bad-rows'; readonly fault: RowsFault }
  | { readonly refused: 'bad-minutes' | 'bad-rounds' }
  | { readonly refused: 'bad-rules'; readonly fault: RulesFault }
  | { readonly refused: 'bad-code'; readonly fault: GuessFault; readonly shape: Shape }
  | { readonly refused: 'not-your-game'; readonly owner: Name }
  | { readonly refused: 'may-not-end'; readonly starter: Name; readonly idleAt: number }
  | { readonly refused: 'impossible-score'; readonly score: Score; readonly shape: Shape }
  | {
      readonly refused: 'unknown-strategy';
      readonly typed: string;
      readonly known: readonly string[];
    }
  | { readonly refused: 'unknown-zone'; readonly typed: string };

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === 'object' && outcome !== null && 'refused' in outcome;
}
