import { addDays, type Day } from '../../engine/calendar.js';
import { endOfLast, periodKey, type Ranking } from '../../engine/standing.js';
import { stillPlaying } from '../../store/daily-results.js';
import { countWinners, finalStandings, isFinal, makeFinal } from '../../store/final-standings.js';
import { serversOf } from '../../store/players.js';
import { runningStandings, type StandingsKey } from '../../store/standings.js';
import { DIRECT, type Store } from '../../store/store.js';
import type { Services } from '../context.js';
import { nameOf } from '../names.js';
import { today } from '../today.js';
import type { Winners } from './outcomes.js';

const MOST_NAMED = 10;
/**
 * The boards that can decide a period, in order. The daily board decides if nobody earned points.
 */
const DECIDING = ['overall', 'daily'] as const;

/** The key of the week or month before the one that this date is in. */
export function lastPeriod(period: 'week' | 'month', day: Day): string {
  return periodKey(period, 0, endOfLast(period, day));
}

/**
 * Whether last week's or last month's order should be stored as final now. It waits while anyone is
 * still playing the period's last puzzle, or a leader could shut out a rival by opening the board.
 */
export function mayMakeFinal(services: Services, serverId: string, of: 'week' | 'month'): boolean {
  const { store } = services;
  const day = today(services, serverId);
  if (serverId === DIRECT || isFinal(store, serverId, lastPeriod(of, day))) return false;
  const lastDay = endOfLast(of, day);
  return day !== addDays(lastDay, 1) || stillPlaying(store, serverId, lastDay).length === 0;
}

/**
 * Makes last week and last month final wherever this player has a place in them, so that deleting
 * their data moves nobody up.
 */
export function makePlacesFinal(services: Services, playerId: string): void {
  const { store } = services;
  for (const serverId of serversOf(store, playerId)) {
    for (const of of ['week', 'month'] as const) {
      const period = lastPeriod(of, today(services, serverId));
      const isIn = DECIDING.some((ranking) =>
        runningStandings(store, { serverId, period, ranking }).find(playerId),
      );
      if (isIn && mayMakeFinal(services, serverId, of)) makeFinal(store, serverId, period);
    }
  }
}

/** The players who share first place on a final leaderboard. */
export function winnersOf(store: Store, key: StandingsKey): Winners | null {
  const count = countWinners(store, key);
  if (count === 0) return null;
  const firsts = finalStandings(store, key).page(0, Math.min(count, MOST_NAMED));
  return { count, names: firsts.map(({ playerId }) => nameOf(store, key.serverId, playerId)) };
}

/** The leaderboard whose first place wins a period that is final. */
export function decidingBoard(store: Store, serverId: string, period: string): StandingsKey {
  const keyOf = (ranking: Ranking): StandingsKey => ({ serverId, period, ranking });
  return keyOf(DECIDING.find((each) => finalStandings(store, keyOf(each)).count()) ?? 'overall');
}
