import type { Day } from '../../engine/calendar.js';
import type { Grade } from '../../engine/riddle.js';
import type { Category, Ranking, Span } from '../../engine/standing.js';
import type { Streaks } from '../../engine/streaks.js';
import type { Trend } from '../../engine/trend.js';
import type { ShownRating } from '../modes/race/outcomes.js';
import type { Name } from '../outcomes/board.js';

export interface Placing {
  readonly rank: number;
  readonly player: Name;
  /** Null on a daily board that ended before puzzles had scores. */
  readonly points: number | null;
  readonly wins: number;
  readonly guesses: number;
  /** The puzzle's date, on today's board. */
  readonly day: Day | null;
  readonly isAsker: boolean;
}

export interface LeaderboardQuery {
  readonly period: Span;
  /** Null for the overall board, or the daily's where only that has anyone on it. */
  readonly ranking: Ranking | null;
  /** Null for the current season. */
  readonly season: number | null;
  readonly page: number;
}

/** Those who share first place. No more than a page of them are named. */
export interface Winners {
  readonly names: readonly Name[];
  readonly count: number;
}

export interface Leaderboard extends LeaderboardQuery {
  readonly ranking: Ranking;
  /**
   * The board that the period buttons open. It differs from `ranking` for today, which has only the
   * daily board.
   */
  readonly chosen: Ranking;
  readonly direct: boolean;
  readonly season: number;
  readonly currentSeason: number;
  /** Set for an archived season. */
  readonly lastDay: Day | null;
  /** Whether the board's order is final, and can no longer change. */
  readonly isFinal: boolean;
  readonly winners: Winners | null;
  readonly pages: number;
  readonly placings: readonly Placing[];
  readonly asker: string;
  readonly own: Placing | null;
}

export interface RatedPlacing extends ShownRating {
  readonly rank: number;
  readonly player: Name;
  readonly races: number;
  readonly isAsker: boolean;
}

export interface RatingBoard {
  readonly page: number;
  readonly pages: number;
  readonly placings: readonly RatedPlacing[];
  readonly own: RatedPlacing | null;
}

export interface RatingRecord extends ShownRating {
  /** The latest ratings, ending with this one. */
  readonly history: readonly number[];
  /** How often they placed ahead of the asker, if the two have raced. */
  readonly against:
    | (Record<'ahead' | 'level' | 'behind', number> & { readonly asker: string })
    | null;
}

export interface Tally {
  readonly games: number;
  readonly wins: number;
  /** The total guesses in the games that were won. */
  readonly guesses: number;
}

export interface Stats {
  readonly player: string;
  /**
   * The games in which nobody else played a row. Every figure but `team` and `dailyStreaks` counts
   * only these.
   */
  readonly total: Tally;
  readonly team: Tally;
  /**
   * A tally for each grade of riddle that was tried, the easiest first. No other figure counts
   * riddles.
   */
  readonly riddles: readonly {
    readonly grade: Grade;
    readonly tried: number;
    readonly solved: number;
    readonly helped: number;
  }[];
  readonly rating: RatingRecord | null;
  /** The trend in the most recently played category that has one level and enough games. */
  readonly trend: (Trend & { readonly category: Category }) | null;
  readonly categories: ReadonlyMap<Category, Tally>;
  readonly streaks: Streaks;
  readonly dailyStreaks: Streaks;
  /** Wins in 1, 2, 3… guesses. */
  readonly distribution: readonly number[];
}
