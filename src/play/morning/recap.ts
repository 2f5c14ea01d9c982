import { addDays, type Day, mondayOf } from '../../engine/calendar.js';
import { periodKey } from '../../engine/standing.js';
import { type DayResult, resultsOfDay, serverStreak } from '../../store/daily-results.js';
import { findName } from '../../store/players.js';
import { serverSettings } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import { winnersOf } from '../rankings/leaderboard.js';
import type { Recap, ResultGroup } from './outcomes.js';

/** With the week's winners, this many of the longest names fit one message. */
const MOST_NAMED = 40;
const MOST_ON_A_LINE = 10;

type Result = ResultGroup['result'];

function resultOf({ ending, guesses }: DayResult): Result | null {
  if (ending === 'won') return guesses;
  if (ending !== null) return 'unsolved';
  return guesses > 0 ? 'playing' : null;
}

function groupsOf(store: Store, serverId: string, day: Day): ResultGroup[] {
  const played = resultsOfDay(store, serverId, day);
  const guesses = new Set(played.map((each) => each.guesses));
  const order: Result[] = [...[...guesses].sort((a, b) => a - b), 'unsolved', 'playing'];
  const groups = order
    .map((result) => ({ result, players: played.filter((each) => resultOf(each) === result) }))
    .filter(({ players }) => players.length > 0);
  const named = (most: number): number =>
    groups.reduce((sum, { players }) => sum + Math.min(most, players.length), 0);
  let most = MOST_ON_A_LINE;
  while (named(most) > MOST_NAMED) most--;
  return groups.map(({ result, players }) => ({
    result,
    count: players.length,
    names: players.slice(0, most).map(({ playerId }) => findName(store, serverId, playerId)),
  }));
}

/** What a server's post of this date tells of the day before. */
export function recapFor(store: Store, serverId: string, day: Day): Recap {
  const yesterday = addDays(day, -1);
  const period = periodKey('week', serverSettings(store, serverId).season, yesterday);
  return {
    day,
    groups: groupsOf(store, serverId, yesterday),
    streak: serverStreak(store, serverId, yesterday),
    weekWinners:
      mondayOf(day) === day ? winnersOf(store, { serverId, period, ranking: 'daily' }) : null,
  };
}
