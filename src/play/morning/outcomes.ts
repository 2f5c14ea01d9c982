import type { Day } from '../../engine/calendar.js';
import type { LastingRefusal, Permission } from '../../engine/morning.js';
import type { Name } from '../outcomes/board.js';
import type { Winners } from '../rankings/outcomes.js';

export interface ChosenChannel {
  readonly id: string;
  /** What the bot may do there. Null where it is not a member of the server. */
  readonly granted: readonly Permission[] | null;
}

export interface ChosenRole {
  readonly id: string;
  /** Whether anyone may mention it. */
  readonly mentionable: boolean;
}

export type PostState =
  | { readonly kind: 'off' }
  | { readonly kind: 'on'; readonly channelId: string; readonly nextAt: number }
  | { readonly kind: 'paused'; readonly channelId: string }
  | { readonly kind: 'refused'; readonly channelId: string; readonly why: LastingRefusal };

export interface PostSettings {
  readonly serverId: string;
  readonly hour: number;
  readonly roleId: string | null;
  readonly state: PostState;
}

/** What will go wrong with a post that has just been set. */
export interface PostWarnings {
  /** The application was added with its commands alone, so its bot cannot post anywhere. */
  readonly notMember: boolean;
  readonly missing: readonly Permission[];
  readonly mayNotPing: boolean;
}

/** The players who did equally well. Only the first few are named. */
export interface ResultGroup extends Winners {
  /** A number is the guesses that solved it. */
  readonly result: number | 'unsolved' | 'playing';
}

/** The first few of those who have finished today's puzzle, best first. */
export interface Finishers {
  readonly count: number;
  /** `guesses` is null for a player who did not solve it. */
  readonly named: readonly { readonly name: Name; readonly guesses: number | null }[];
}

/** The players who share one of the first three places. */
export interface PodiumStep extends Winners {
  readonly rank: number;
  readonly points: number;
}

/**
 * What a morning post says. It has no field for a peg, since both days' puzzles may still be open.
 */
export interface Recap {
  readonly day: Day;
  /** Yesterday's results, best first. */
  readonly groups: readonly ResultGroup[];
  readonly streak: number;
  /** The start of a game night that is still to come today. */
  readonly nightAt: number | null;
  /** Last week's winners, on Mondays only. */
  readonly weekWinners: Winners | null;
  /** On Mondays, the best on last week's daily board, unless they are the same players. */
  readonly puzzleWinners: Winners | null;
  /** Last month's first three places. It is empty except on the first of a month. */
  readonly podium: readonly PodiumStep[];
  readonly today: Finishers;
}
