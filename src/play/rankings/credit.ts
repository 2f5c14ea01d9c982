import { countedWins, DAILY_SCORE } from '../../engine/points.js';
import { PERIODS, periodKey, type Ranking } from '../../engine/standing.js';
import { type Entry, findEntry, saveEntry } from '../../store/daily-results.js';
import type { StoredGame } from '../../store/games.js';
import { findResult, type Result, updateResult, type Win, winsOfDay } from '../../store/results.js';
import { serverSettings } from '../../store/servers.js';
import { addToStanding } from '../../store/standings.js';
import type { Store } from '../../store/store.js';

/** One server's season, week or month, which has leaderboards of its own. */
interface ServerPeriod {
  readonly serverId: string;
  readonly period: string;
}

function add(store: Store, where: ServerPeriod, ranking: Ranking, win: Result, sign: 1 | -1): void {
  const totals = { points: sign * win.points, wins: sign, guesses: sign * win.guesses };
  addToStanding(store, { ...where, ranking }, win.playerId, totals);
}

/**
 * Updates the standings when a result is added (`sign` 1) or removed (-1). Only a day's best wins
 * count, so it may displace or restore another. Returns the result's net points in its season.
 */
function recount(store: Store, result: Result, sign: 1 | -1): number {
  const { serverId, season, day, gameId } = result;
  if (serverId === null) return result.points;
  const ofDay = winsOfDay(store, result).filter((win) => !win.voided || win.gameId === gameId);
  const [gain = 0] = PERIODS.map((period) => {
    // A season can begin in the middle of a day, and then ignores that day's earlier wins. The week
    // and the month count them all.
    const wins = ofDay.filter((win) => period !== 'all' || win.season === season);
    const withIt = countedWins(wins);
    const without = countedWins(wins.filter((win) => win.gameId !== gameId));
    const where = { serverId, period: periodKey(period, season, day) };
    const move = (these: Win[], others: Win[], by: 1 | -1): number => {
      const moved = these.filter((win) => !others.includes(win));
      for (const win of moved) {
        for (const ranking of ['overall', win.level] as const) add(store, where, ranking, win, by);
      }
      return moved.reduce((sum, { points }) => sum + points, 0);
    };
    return move(withIt, without, sign) - move(without, withIt, sign > 0 ? -1 : 1);
  });
  return gain;
}

/** Ranks a result that has just been stored, if it is among the player's best of the day. */
export function creditPoints(store: Store, result: Result): void {
  if (result.points > 0) updateResult(store, { ...result, gain: recount(store, result, 1) });
}

function countDaily(store: Store, serverId: string, entry: Entry, win: Result, sign: 1 | -1): void {
  if (!entry.score) return;
  for (const period of PERIODS) {
    if (period === 'all' && entry.season === null) continue;
    const where = { serverId, period: periodKey(period, entry.season ?? 0, win.day) };
    add(store, where, 'daily', { ...win, points: 0 }, sign);
    if (win.points > 0) add(store, where, 'overall', win, sign);
  }
}

/** Ranks a daily puzzle in one server, if it has ended. */
export function creditDaily(store: Store, serverId: string, game: StoredGame): void {
  const result =
    game.onlyPlayerId === null ? undefined : findResult(store, game.id, game.onlyPlayerId);
  if (!result || game.unranked) return;
  const score = result.outcome === 'won' ? DAILY_SCORE - result.guesses : 0;
  const entry = { score, season: serverSettings(store, serverId).season, voided: 0 } as const;
  saveEntry(store, { ...result, serverId }, entry, result.endedAt);
  countDaily(store, serverId, entry, result, 1);
}

/**
 * Removes a win from one server's leaderboards, or puts it back. `result.voided` is its current
 * state in that server.
 */
export function setVoided(store: Store, serverId: string, result: Result, voided: 0 | 1): void {
  if (result.voided === voided) return;
  const sign = voided ? -1 : 1;
  if (result.serverId !== null) {
    updateResult(store, { ...result, voided });
    recount(store, result, sign);
    return;
  }
  const entry = findEntry(store, { ...result, serverId });
  if (!entry) return;
  saveEntry(store, { ...result, serverId }, { ...entry, voided }, result.endedAt);
  countDaily(store, serverId, entry, result, sign);
}
