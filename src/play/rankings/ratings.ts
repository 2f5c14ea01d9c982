import { FIRST_RATING } from '../../engine/ratings.js';
import { findName } from '../../store/players.js';
import { headToHead, ratingHistory } from '../../store/racers.js';
import { type RatedPlayer, ratedPlayers } from '../../store/ratings.js';
import type { Context } from '../context.js';
import type { RatedPlacing, RatingBoard, RatingRecord } from './outcomes.js';
import { LEADERBOARD_PAGE_SIZE, pagingOf } from './paging.js';

const RATINGS_IN_HISTORY = 6;

function placingOf({ services, actor, place }: Context, rated: RatedPlayer): RatedPlacing {
  const { playerId, rank, rating, races } = rated;
  const isAsker = playerId === actor.id;
  const player = isAsker ? actor.name : findName(services.store, place.serverId, playerId);
  return { rank, player, rating, uncertain: rated.uncertain === 1, races, isAsker };
}

/** Shows a page of the ratings, which have no periods or seasons. */
export function showRatings(context: Context, askedPage: number): RatingBoard {
  const { services, actor, place } = context;
  const { store } = services;
  const rated = ratedPlayers(store, place.serverId, services.clock());
  const { page, pages, first } = pagingOf(rated.count(), LEADERBOARD_PAGE_SIZE, askedPage);
  const listed = rated.page(first, LEADERBOARD_PAGE_SIZE);
  const own = rated.find(actor.id);
  return {
    page,
    pages,
    placings: listed.map((each) => placingOf(context, each)),
    own: own ? placingOf(context, own) : null,
  };
}

/** Null for someone who has no rating here, or who is off the rankings. */
export function ratingRecord(
  { services, actor, place }: Context,
  playerId: string,
): RatingRecord | null {
  const { store, clock } = services;
  const { serverId } = place;
  const rated = ratedPlayers(store, serverId, clock()).find(playerId);
  if (!rated) return null;
  const record = playerId === actor.id ? null : headToHead(store, serverId, playerId, actor.id);
  const haveMet = record !== null && record.ahead + record.level + record.behind > 0;
  return {
    rating: rated.rating,
    uncertain: rated.uncertain === 1,
    history: [FIRST_RATING, ...ratingHistory(store, serverId, playerId, RATINGS_IN_HISTORY)].slice(
      -RATINGS_IN_HISTORY,
    ),
    against: haveMet ? { asker: actor.name, ...record } : null,
  };
}
