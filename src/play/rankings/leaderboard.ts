import { periodKey } from '../../engine/standing.js';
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
import type { Context, Player } from '../context.js';
import { today } from '../today.js';
import type { Leaderboard, LeaderboardQuery, Placing, Winners } from './outcomes.js';

const PAGE_SIZE = 10;

/** The asker goes by the name that they have now, even where it could not be stored. */
function placingOf(store: Store, serverId: string, standing: Standing, asker?: Player): Placing {
  const { playerId, rank, points, wins, guesses } = standing;
  const player = playerId === asker?.id ? asker.name : findName(store, serverId, playerId);
  return { rank, player, points, wins, guesses };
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

/** In a DM, the leaderboard is the actor's own results alone. */
export function showLeaderboard(
  { services, actor, place }: Context,
  query: LeaderboardQuery,
): Leaderboard {
  const { store } = services;
  const { serverId } = place;
  const currentSeason = serverSettings(store, serverId).season;
  const season = Math.max(1, Math.min(query.season ?? currentSeason, currentSeason));
  const period = periodKey(query.period, season, today(services, serverId));
  const key = { serverId, period, ranking: query.ranking };
  const direct = place.kind === 'dm';
  const lastDay = query.period === 'all' ? lastDayOfSeason(store, serverId, season) : null;
  const pages = direct ? 1 : Math.max(1, Math.ceil(countStandings(store, key) / PAGE_SIZE));
  const page = Math.min(query.page, pages - 1);
  const listed = direct ? [] : standingsOn(store, key, page);
  const own = findStanding(store, key, actor.id);
  return {
    ...query,
    direct,
    season,
    currentSeason,
    lastDay,
    winners: lastDay === null ? null : winnersOf(store, key),
    page,
    pages,
    placings: listed.map((standing) => placingOf(store, serverId, standing, actor)),
    asker: actor.name,
    own: own ? placingOf(store, serverId, own) : null,
  };
}
