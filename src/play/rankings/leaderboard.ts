import { addDays, type Day, dayOf, UTC } from '../../engine/calendar.js';
import { periodKey, type Ranking } from '../../engine/standing.js';
import { dailyResults, zonesSince } from '../../store/daily-results.js';
import { finalStandings, isFinal, makeFinal } from '../../store/final-standings.js';
import { chained, type Listing } from '../../store/listing.js';
import { lastDayOfSeason, serverSettings } from '../../store/servers.js';
import { runningStandings, type Standing } from '../../store/standings.js';
import { writeIfPossible } from '../best-effort.js';
import type { Context } from '../context.js';
import { puzzleDay } from '../modes/daily/calendar.js';
import { nameOf } from '../names.js';
import { today } from '../today.js';
import { lastPeriod, mayMakeFinal, winnersOf } from './final.js';
import type { Leaderboard, LeaderboardQuery, Placing, Winners } from './outcomes.js';
import { LEADERBOARD_PAGE_SIZE, pagingOf } from './paging.js';

type Row = Standing & { readonly day?: Day };

/** One leaderboard's rows, from running totals, a final order or today's puzzles. */
interface Ranked {
  readonly ranking: Ranking;
  readonly listing: Listing<Row>;
  readonly count: number;
  readonly own: Row | undefined;
  readonly isFinal: boolean;
  readonly winners: Winners | null;
}

/** The player who asked is shown under their current name, even if it could not be stored. */
function placingOf({ services, actor, place }: Context, row: Row): Placing {
  const { playerId, rank, points, wins, guesses, day = null } = row;
  const isAsker = playerId === actor.id;
  const player = isAsker ? actor.name : nameOf(services.store, place.serverId, playerId);
  return { rank, player, points, wins, guesses, day, isAsker };
}

function rankedIn({ actor, place }: Context, ranking: Ranking, listing: Listing<Row>): Ranked {
  const count = place.kind === 'dm' ? 0 : listing.count();
  return { ranking, listing, count, own: listing.find(actor.id), isFinal: false, winners: null };
}

/**
 * The dates of the puzzles on today's board, latest first. A group has no time zone, so its members
 * may be on different dates.
 */
function puzzlesToday({ services, actor, place }: Context): Day[] {
  if (place.kind !== 'group') return [puzzleDay(services, actor.id, place)];
  const now = services.clock();
  const days = zonesSince(services.store, place.serverId, addDays(dayOf(now, UTC), -1))
    .filter(({ day, zone }) => dayOf(now, zone) === day)
    .map(({ day }) => day);
  return days.length > 0 ? [...new Set(days)].sort().reverse() : [dayOf(now, UTC)];
}

function rankedToday(context: Context): Ranked {
  const listings = puzzlesToday(context).map((day): Listing<Row> => {
    const { count, page, find } = dailyResults(context.services.store, context.place.serverId, day);
    return {
      count,
      page: (skip, limit) => page(skip, limit).map((row) => ({ ...row, day })),
      find(playerId) {
        const row = find(playerId);
        return row && { ...row, day };
      },
    };
  });
  return rankedIn(context, 'daily', chained(listings));
}

/**
 * Returns the key of last week or last month. Its order is made final first, so that a winner who
 * has been shown cannot change.
 */
function announceLast({ services, place: { serverId } }: Context, of: 'week' | 'month'): string {
  const { store } = services;
  const period = lastPeriod(of, today(services, serverId));
  if (mayMakeFinal(services, serverId, of)) {
    writeIfPossible(() => store.transact(() => makeFinal(store, serverId, period)));
  }
  return period;
}

function chooseBoard(context: Context, query: LeaderboardQuery, season: number): Ranked {
  const { store } = context.services;
  const { serverId } = context.place;
  const span = query.period;
  if (span === 'today') return rankedToday(context);
  const period =
    span === 'last-week' || span === 'last-month'
      ? announceLast(context, span === 'last-week' ? 'week' : 'month')
      : periodKey(span, season, today(context.services, serverId));
  // This week and this month always show running totals, because a change of time zone can lead
  // back into a period that has been made final.
  const isRunning = span === 'week' || span === 'month';
  const boardOf = (ranking: Ranking): Ranked => {
    const key = { serverId, period, ranking };
    if (isRunning || !isFinal(store, serverId, period)) {
      return rankedIn(context, ranking, runningStandings(store, key));
    }
    const ranked = rankedIn(context, ranking, finalStandings(store, key));
    return { ...ranked, isFinal: true, winners: winnersOf(store, key) };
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
  const { page, pages, first } = pagingOf(board.count, LEADERBOARD_PAGE_SIZE, query.page);
  const listed = board.count > 0 ? board.listing.page(first, LEADERBOARD_PAGE_SIZE) : [];
  return {
    period: query.period,
    ranking: board.ranking,
    chosen: query.period === 'today' ? (query.ranking ?? 'overall') : board.ranking,
    direct: place.kind === 'dm',
    season,
    currentSeason,
    lastDay: query.period === 'all' ? lastDayOfSeason(store, place.serverId, season) : null,
    isFinal: board.isFinal,
    winners: board.winners,
    page,
    pages,
    placings: listed.map((row) => placingOf(context, row)),
    asker: actor.name,
    own: board.own ? placingOf(context, board.own) : null,
  };
}
