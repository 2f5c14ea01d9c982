import { isDeepStrictEqual } from 'node:util';
import { addDays, type Day } from '../../engine/calendar.js';
import { endOfLast } from '../../engine/standing.js';
import {
  dailyResults,
  makeStreakFinal,
  serverStreak,
  stillPlaying,
} from '../../store/daily-results.js';
import { finalStandings, makeFinal, podiumPlaces } from '../../store/final-standings.js';
import type { Store } from '../../store/store.js';
import { nameOf } from '../names.js';
import { nightOn } from '../night/schedule.js';
import { decidingBoard, lastPeriod, winnersOf } from '../rankings/final.js';
import type { Finishers, PodiumStep, Recap, ResultGroup } from './outcomes.js';

/** With the winners, this many of the longest names fit one message. */
const MOST_NAMED = 40;
const MOST_ON_A_LINE = 10;
const MOST_RUNNERS_UP = 3;

function groupsOf(store: Store, serverId: string, day: Day): ResultGroup[] {
  const finished = dailyResults(store, serverId, day);
  const groups = new Map<ResultGroup['result'], (string | null)[]>();
  for (const { playerId, wins, guesses } of finished.page(0, finished.count())) {
    const result = wins > 0 ? guesses : 'unsolved';
    if (!groups.has(result)) groups.set(result, []);
    groups.get(result)?.push(playerId);
  }
  const playing = stillPlaying(store, serverId, day);
  if (playing.length > 0) groups.set('playing', playing);
  const named = (most: number): number =>
    [...groups.values()].reduce((sum, players) => sum + Math.min(most, players.length), 0);
  let most = MOST_ON_A_LINE;
  while (named(most) > MOST_NAMED) most--;
  return [...groups].map(([result, players]) => ({
    result,
    count: players.length,
    names: players.slice(0, most).map((playerId) => nameOf(store, serverId, playerId)),
  }));
}

function finishersOf(store: Store, serverId: string, day: Day): Finishers {
  const finished = dailyResults(store, serverId, day);
  return {
    count: finished.count(),
    named: finished.page(0, MOST_ON_A_LINE).map(({ playerId, wins, guesses }) => ({
      name: nameOf(store, serverId, playerId),
      guesses: wins > 0 ? guesses : null,
    })),
  };
}

function podiumOf(store: Store, serverId: string, period: string): PodiumStep[] {
  const board = decidingBoard(store, serverId, period);
  return podiumPlaces(store, board).map((step) => {
    const most = Math.min(step.count, step.rank === 1 ? MOST_ON_A_LINE : MOST_RUNNERS_UP);
    const named = finalStandings(store, board).page(step.rank - 1, most);
    return { ...step, names: named.map(({ playerId }) => nameOf(store, serverId, playerId)) };
  });
}

/** The key of the week or month that ended yesterday, if one did. */
function justEnded(period: 'week' | 'month', day: Day): string | null {
  return endOfLast(period, day) === addDays(day, -1) ? lastPeriod(period, day) : null;
}

/** Stores for good what a server's post of this date announces. Call it when the post is queued. */
export function makeRecapFinal(store: Store, serverId: string, day: Day): void {
  makeStreakFinal(store, serverId, addDays(day, -1));
  for (const period of [justEnded('week', day), justEnded('month', day)]) {
    if (period) makeFinal(store, serverId, period);
  }
}

/** What a server's post of this date tells of that day and the one before. */
export function recapFor(store: Store, serverId: string, day: Day): Recap {
  const yesterday = addDays(day, -1);
  const [week, month] = [justEnded('week', day), justEnded('month', day)];
  const weekWinners = week ? winnersOf(store, decidingBoard(store, serverId, week)) : null;
  const puzzles = week ? winnersOf(store, { serverId, period: week, ranking: 'daily' }) : null;
  return {
    day,
    groups: groupsOf(store, serverId, yesterday),
    streak: serverStreak(store, serverId, yesterday),
    nightAt: nightOn(store, serverId, day),
    weekWinners,
    puzzleWinners: isDeepStrictEqual(puzzles, weekWinners) ? null : puzzles,
    podium: month === null ? [] : podiumOf(store, serverId, month),
    today: finishersOf(store, serverId, day),
  };
}
