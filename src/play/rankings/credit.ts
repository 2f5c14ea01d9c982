import type { Day } from '../../engine/calendar.js';
import { DAILY_CAP } from '../../engine/points.js';
import {
  PERIODS,
  type Period,
  periodKey,
  type Ranking,
  rankedLevel,
} from '../../engine/standing.js';
import type { StoredGame } from '../../store/games.js';
import { nthBestOfDay, type Result } from '../../store/results.js';
import { serverSettings } from '../../store/servers.js';
import { addToStanding, type Totals } from '../../store/standings.js';
import type { Store } from '../../store/store.js';

type Entry = Pick<Result, 'serverId' | 'playerId' | 'season' | 'day'>;

function add(store: Store, entry: Entry, period: Period, ranking: Ranking, totals: Totals): void {
  if (entry.serverId === null) return;
  const key = periodKey(period, entry.season, entry.day);
  addToStanding(store, { serverId: entry.serverId, period: key, ranking }, entry.playerId, totals);
}

function count(store: Store, result: Result, period: Period, sign: 1 | -1): void {
  const totals = { points: sign * result.points, wins: sign, guesses: sign * result.guesses };
  add(store, result, period, 'overall', totals);
  const level = rankedLevel(result.category);
  if (level) add(store, result, period, level, totals);
}

function creditPeriod(store: Store, result: Result, period: Period): number {
  // A season starts from nothing even in mid-day, while the week and the month run on through it.
  const weakest = nthBestOfDay(store, result, DAILY_CAP, period === 'all' ? result.season : null);
  if (weakest && weakest.points >= result.points) return 0;
  if (weakest) count(store, weakest, period, -1);
  count(store, result, period, 1);
  return result.points - (weakest?.points ?? 0);
}

/**
 * Ranks a result that is not yet stored, if it is among the player's best of the day, in place of
 * the one that it pushes out. Returns the points gained in the season.
 */
export function creditPoints(store: Store, result: Result): number {
  if (result.points === 0) return 0;
  creditPeriod(store, result, 'week');
  creditPeriod(store, result, 'month');
  return creditPeriod(store, result, 'all');
}

/** Ranks a daily puzzle in one server, if it was solved. */
export function creditDaily(store: Store, serverId: string, day: Day, game: StoredGame): void {
  if (game.ending !== 'won' || game.soleId === null) return;
  const { season } = serverSettings(store, serverId);
  const entry = { serverId, playerId: game.soleId, season, day };
  const totals = { points: 0, wins: 1, guesses: game.moves.length };
  for (const period of PERIODS) add(store, entry, period, 'daily', totals);
}
