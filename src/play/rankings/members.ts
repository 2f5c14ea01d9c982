import { LEVEL_NAMES } from '../../engine/rules.js';
import { PERIODS, periodKey, RANKINGS } from '../../engine/standing.js';
import { hashesHeld } from '../../store/holds.js';
import { findName, rememberName } from '../../store/players.js';
import { ratedPlayers } from '../../store/ratings.js';
import { serverSettings, setRanked, unrankedPlayers } from '../../store/servers.js';
import { rankedPlayers } from '../../store/standings.js';
import type { Context, Player } from '../context.js';
import type { Refusal } from '../outcomes/refusal.js';
import type { Member, RankedMembers } from '../outcomes/server.js';
import { administer, notAdmin } from '../permissions.js';
import { today } from '../today.js';
import { MENU_PAGE_SIZE, pagingOf } from './paging.js';

/** Whoever is on a level's board is on the overall one too. */
const WIDEST_RANKINGS = RANKINGS.filter(
  (ranking) => !LEVEL_NAMES.some((level) => level === ranking),
);

function listMembers({ services, place: { serverId } }: Context, asked: number): RankedMembers {
  const { store } = services;
  const { season } = serverSettings(store, serverId);
  const day = today(services, serverId);
  const periods = PERIODS.map((period) => periodKey(period, season, day));
  const ratings = ratedPlayers(store, serverId, services.clock());
  const rated = ratings.page(0, ratings.count());
  const ranked = [
    ...new Set([
      ...rankedPlayers(store, serverId, periods, WIDEST_RANKINGS),
      ...rated.map(({ playerId }) => playerId),
    ]),
  ];
  const unranked = [
    ...unrankedPlayers(store, serverId),
    ...hashesHeld(store, { kind: 'unranked', scope: serverId }),
  ];
  // The shorter list stays on its last page, so that its menu does not come and go.
  const pageOf = (ids: readonly string[]): Member[] => {
    const { first } = pagingOf(ids.length, MENU_PAGE_SIZE, asked);
    return ids
      .slice(first, first + MENU_PAGE_SIZE)
      .map((id) => ({ id, name: findName(store, serverId, id) }));
  };
  const { page, pages } = pagingOf(Math.max(ranked.length, unranked.length), MENU_PAGE_SIZE, asked);
  return { season, ranked: pageOf(ranked), unranked: pageOf(unranked), page, pages };
}

export function showMembers(context: Context, page: number): RankedMembers | Refusal {
  return notAdmin(context) ?? listMembers(context, page);
}

/** Hides members of the server from the leaderboard. Their points are kept, and go on adding up. */
export function unrankMembers(
  context: Context,
  members: readonly Player[],
  page: number,
): RankedMembers | Refusal {
  const { store } = context.services;
  const { serverId } = context.place;
  return administer(context, () => {
    for (const { id, name } of members) {
      rememberName(store, serverId, id, name);
      setRanked(store, serverId, id, false);
    }
    return listMembers(context, page);
  });
}

/**
 * Shows or hides players who were chosen from the bot's own lists, and may have left the server.
 */
export function rankPlayers(
  context: Context,
  ids: readonly string[],
  ranked: boolean,
  page: number,
): RankedMembers | Refusal {
  const { store } = context.services;
  const { serverId } = context.place;
  return administer(context, () => {
    for (const id of ids) {
      // Someone who has deleted their data since the list was shown must not be stored again.
      if (ranked || findName(store, serverId, id) !== null) setRanked(store, serverId, id, ranked);
    }
    return listMembers(context, page);
  });
}
