import type { Code } from '../../../engine/code.js';
import type { Level } from '../../../engine/rules.js';
import type { Board, Name } from '../../outcomes/board.js';

/** The result of a challenge against a named opponent. `points` is null where it was void. */
export interface RoundResult {
  readonly points: number | null;
  /** The match so far. Null once either player has had their data deleted. */
  readonly totals: { readonly maker: number; readonly opponent: number } | null;
}

export interface Invited {
  readonly id: number;
  readonly level: Level;
  readonly maker: Name;
  readonly opponentId: string;
}

export interface ChallengeDetails {
  readonly maker: Name;
  /** Set once a named pair's challenge has ended. */
  readonly round: RoundResult | null;
}

/** What the channel is shown, and the code as it was read, which is for its maker alone. */
export interface SecretSet {
  readonly posted: Board | Invited;
  readonly code: Code;
}
