import { addDays, type Day, mondayOf } from './calendar.js';
import { MODE_NAMES, MODES, type Mode } from './modes.js';
import { LEVEL_NAMES, type Level, levelOf, type Rules } from './rules.js';

export const PERIODS = ['all', 'week', 'month'] as const;
type Period = (typeof PERIODS)[number];

/**
 * The times that a leaderboard can cover. `today` has only the daily puzzle's board, since no
 * totals are kept for a day.
 */
export const SPANS = [...PERIODS, 'today', 'last-week', 'last-month'] as const;
export type Span = (typeof SPANS)[number];

/** The one ranking that has a board for a single day. */
export const RANKING_OF_A_DAY = 'daily';
export const RANKINGS = ['overall', ...LEVEL_NAMES, RANKING_OF_A_DAY] as const;
export type Ranking = (typeof RANKINGS)[number];

/**
 * The boards that `/leaderboard` can show. `rating` is not a `Ranking`, since it is not a running
 * total.
 */
export const BOARDS = [...RANKINGS, 'rating'] as const;
export type BoardName = (typeof BOARDS)[number];

/** How statistics sort a game: by its level where its mode earns full points, and otherwise by its mode. */
export type Category = Level | 'custom' | Mode;

export function categoryOf(mode: Mode, rules: Rules): Category {
  return MODES[mode].points === 'full' ? (levelOf(rules) ?? 'custom') : mode;
}

function rankedLevel(category: Category): Level | undefined {
  return LEVEL_NAMES.find((level) => level === category);
}

/** The level that all of a category's games have, if they have one. */
export function levelOfCategory(category: Category): Level | null {
  const mode = MODE_NAMES.find((name) => name === category);
  return mode ? MODES[mode].fixedLevel : (rankedLevel(category) ?? null);
}

/** Names the season, week or month that a day's result belongs to. Weeks start on Monday. */
export function periodKey(period: Period, season: number, day: Day): string {
  if (period === 'week') return `w${mondayOf(day)}`;
  return period === 'month' ? `m${day.slice(0, 7)}` : `s${season}`;
}

/** The last date of the week or month before the one that this date is in. */
export function endOfLast(period: 'week' | 'month', day: Day): Day {
  return addDays(period === 'week' ? mondayOf(day) : `${day.slice(0, 7)}-01`, -1);
}
