import type { Game, PuzzleResult } from './game.js';
import { levelOf } from './rules.js';

const DAILY_CAP = 5;
export const DAILY_SCORE = 11;
/** No zone of the run is further ahead of UTC. */
const MOST_HOURS_AHEAD = 14;

/** One player's totals on one leaderboard. */
export interface Standing {
  readonly period: string;
  readonly ranking: string;
  /** Null on a board that was announced, once they have deleted their data. */
  player: string | null;
  points: number;
  wins: number;
  guesses: number;
}

/** What the boards are counted from. */
interface History {
  readonly finished: readonly Game[];
  readonly puzzleResults: readonly PuzzleResult[];
  dayAt(hoursAhead: number): string;
  server(id: string): { readonly unranked: Set<string>; readonly pastBoards: Standing[][] };
}

interface Win {
  readonly game: Game;
  readonly player: string;
  readonly points: number;
}

export function winsIn(model: History, server: string): Win[] {
  return model.finished
    .filter((game) => game.server === server && game.mode !== 'daily')
    .flatMap((game) => game.results.map((result) => ({ ...result, game })))
    .filter(({ points, voided }) => points > 0 && !voided);
}

/** Each player's five best of each day. Of two equal results, the earlier counts. */
export function withinCap(wins: readonly Win[], afreshEachSeason: boolean): Win[] {
  const counted = new Map<string, number>();
  const byTime = (a: Game, b: Game): number => Number(a.endedAt) - Number(b.endedAt) || a.id - b.id;
  return wins
    .toSorted((a, b) => b.points - a.points || byTime(a.game, b.game))
    .filter(({ game, player }) => {
      const key = String([player, game.day, afreshEachSeason && game.season]);
      counted.set(key, (counted.get(key) ?? 0) + 1);
      return (counted.get(key) ?? 0) <= DAILY_CAP;
    });
}

function weekAndMonth(day = ''): string[] {
  const monday = new Date(day);
  while (monday.getUTCDay() !== 1) monday.setUTCDate(monday.getUTCDate() - 1);
  return [`w${monday.toISOString().slice(0, 10)}`, `m${day.slice(0, 7)}`];
}

/** Every running total of a server, counted from its games. */
export function recount(model: History, server: string): Standing[] {
  const totals = new Map<string, Standing>();
  const add = (periods: string[], ranking: string, { game, player, points }: Win): void => {
    for (const period of periods) {
      const key = String([period, ranking, player]);
      const total = totals.get(key) ?? { period, ranking, player, points: 0, wins: 0, guesses: 0 };
      total.points += points;
      total.wins++;
      total.guesses += game.moves.length;
      totals.set(key, total);
    }
  };
  const wins = winsIn(model, server);
  for (const bySeason of [true, false]) {
    for (const win of withinCap(wins, bySeason)) {
      const { season, day, rules } = win.game;
      const periods = bySeason ? [`s${season}`] : weekAndMonth(day);
      for (const ranking of ['overall', String(levelOf(rules))]) add(periods, ranking, win);
    }
  }
  for (const { game, season, player, ...where } of model.puzzleResults) {
    if (where.server !== server || where.voided || !player || game.ending !== 'won') continue;
    const periods = [`s${season}`, ...weekAndMonth(game.day)];
    add(periods, 'daily', { game, player, points: 0 });
    add(periods, 'overall', { game, player, points: game.results[0]?.points ?? 0 });
  }
  return [...totals.values()];
}

/** A server's boards as an announcement would store them now. */
export function rankedNow(model: History, server: string): Standing[] {
  const { unranked } = model.server(server);
  return recount(model, server).filter(({ player }) => !unranked.has(player ?? ''));
}

/**
 * A chore may announce a week or a month at any moment after its end. So call this before anything
 * changes a server's boards of a day, or without a day all of them: what is stored for good must be
 * one of the states that they were in.
 */
export function rememberBoards(model: History, server: string, day?: string): void {
  const latest = weekAndMonth(model.dayAt(MOST_HOURS_AHEAD));
  if (server === 'dm' || (day && String(weekAndMonth(day)) === String(latest))) return;
  const past = ({ period }: Standing): boolean => period[0] !== 's' && !latest.includes(period);
  model.server(server).pastBoards.push(rankedNow(model, server).filter(past));
}

/** A final period's rows. Equal points share a rank, and the daily's board scores its guesses. */
export function finalRows(standings: readonly Standing[], period: string): unknown[][] {
  const rows = standings
    .filter((each) => each.period === period)
    .map((each) =>
      each.ranking === 'daily' ? { ...each, points: each.wins * DAILY_SCORE - each.guesses } : each,
    );
  return rows.map(({ ranking, player, points, wins, guesses }) => {
    const above = rows.filter((other) => other.ranking === ranking && other.points > points);
    return [ranking, above.length + 1, player, points, wins, guesses];
  });
}
