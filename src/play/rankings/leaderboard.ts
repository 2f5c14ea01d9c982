import { DAILY_SCORE } from '../../engine/points.js';
import type { Ranking } from '../../engine/standing.js';
import { periodKey } from '../../engine/standing.js';
import type { DailyResult } from '../../store/daily-results.js';
import { dailyResults, dailyResultsOf } from '../../store/daily-results.js';
import { findName } from '../../store/players.js';
import { lastDayOfSeason, serverSettings } from '../../store/servers.js';
import type { Standing, StandingsKey } from '../../store/standings.js';
import {
  countLeaders,
  countStandings,
  findStanding,
  listStandings,
} from '../../store/standings.js';
import type { Store } from '../../store/store.js';
import type { Context } from '../context.js';
import { puzzleDay } from '../modes/daily/calendar.js';
import { today } from '../today.js';
import type { Leaderboard, LeaderboardQuery, Placing, Winners } from './outcomes.js';

const PAGE_SIZE = 10;

/** One leaderboard's players, wherever they are kept. */
interface Ranked {
  readonly count: number;
  readonly own: Standing | undefined;
  page(page: number): Standing[];
}

/** The asker goes by the name that they have now, even where it could not be stored. */
function placingOf({ services, actor, place }: Context, standing: Standing): Placing {
  const { playerId, rank, points, wins, guesses } = standing;
  const isAsker = playerId === actor.id;
  const player = isAsker ? actor.name : findName(services.store, place.serverId, playerId);
  return { rank, player, points, wins, guesses, isAsker };
}

function standingsOn(store: Store, key: StandingsKey, page: number): Standing[] {
  return listStandings(store, key, page * PAGE_SIZE, PAGE_SIZE);
}

export function winnersOf(store: Store, key: StandingsKey): Winners | null {
  const firsts = standingsOn(store, key, 0).filter(({ rank }) => rank === 1);
  if (firsts.length === 0) return null;
  return {
    count: countLeaders(store, key),
    names: firsts.map(({ playerId }) => findName(store, key.serverId, playerId)),
  };
}

function rankedOn({ services: { store }, actor, place }: Context, key: StandingsKey): Ranked {
  const own = findStanding(store, key, actor.id);
  if (place.kind === 'dm') return { count: 0, own, page: () => [] };
  return { count: countStandings(store, key), own, page: (page) => standingsOn(store, key, page) };
}

function rankedToday({ services, actor, place }: Context): Ranked {
  const day = puzzleDay(services, actor.id, place);
  const direct = place.kind === 'dm';
  const results = direct
    ? dailyResultsOf(services.store, place.serverId, day, actor.id)
    : dailyResults(services.store, place.serverId, day);
  const standingOf = ({ playerId, rank, solved, guesses }: DailyResult): Standing => {
    const points = solved * (DAILY_SCORE - guesses);
    return { playerId, rank, points, wins: solved, guesses, bySolved: 0 };
  };
  const own = results.find(({ playerId }) => playerId === actor.id);
  const listed = direct ? [] : results;
  return {
    count: listed.length,
    own: own && standingOf(own),
    page: (page) => listed.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(standingOf),
  };
}

function chooseBoard(
  context: Context,
  query: LeaderboardQuery,
  season: number,
): Ranked & { readonly ranking: Ranking; readonly key: StandingsKey | null } {
  if (query.period === 'today') return { ...rankedToday(context), ranking: 'daily', key: null };
  const { serverId } = context.place;
  const period = periodKey(query.period, season, today(context.services, serverId));
  const boardOf = (ranking: Ranking): ReturnType<typeof chooseBoard> => {
    const key = { serverId, period, ranking };
    return { ...rankedOn(context, key), ranking, key };
  };
  const isEmpty = ({ count, own }: Ranked): boolean => count === 0 && !own;
  const board = boardOf(query.ranking ?? 'overall');
  if (query.ranking || !isEmpty(board)) return board;
  const daily = boardOf('daily');
  return isEmpty(daily) ? board : daily;
}

/** In the bot's DM, the leaderboard is the actor's own results alone. */
export function showLeaderboard(context: Context, query: LeaderboardQuery): Leaderboard {
  const { services, actor, place } = context;
  const { store } = services;
  const currentSeason = serverSettings(store, place.serverId).season;
  const season = Math.max(1, Math.min(query.season ?? currentSeason, currentSeason));
  const board = chooseBoard(context, query, season);
  const lastDay = query.period === 'all' ? lastDayOfSeason(store, place.serverId, season) : null;
  const pages = Math.max(1, Math.ceil(board.count / PAGE_SIZE));
  const page = Math.min(query.page, pages - 1);
  const listed = board.page(page);
  return {
    period: query.period,
    ranking: board.ranking,
    bySolved: listed.some(({ bySolved }) => bySolved),
    direct: place.kind === 'dm',
    season,
    currentSeason,
    lastDay,
    winners: lastDay && board.key ? winnersOf(store, board.key) : null,
    page,
    pages,
    placings: listed.map((standing) => placingOf(context, standing)),
    asker: actor.name,
    own: board.own ? placingOf(context, board.own) : null,
  };
}
