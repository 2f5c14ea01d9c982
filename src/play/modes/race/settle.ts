import { MOST_MISSED_MS, placeAmong } from '../../../engine/race.js';
import { certainUntil, FIRST_RATING, rateRace } from '../../../engine/ratings.js';
import { insertAnnouncement } from '../../../store/announcements.js';
import { findGame } from '../../../store/games.js';
import {
  formerRival,
  type Racer,
  racersOf,
  recordPlace,
  recordRating,
} from '../../../store/racers.js';
import { closeRace, findDueRace, findOpenRace, type Race } from '../../../store/races.js';
import { findRating, saveRating } from '../../../store/ratings.js';
import { isUnranked } from '../../../store/servers.js';
import type { Context, Services } from '../../context.js';
import type { Finish } from '../mode-play.js';
import { noteMissedTime } from './outages.js';
import { ANNOUNCE_WITHIN_MS } from './rules.js';
import { advanceDueTournament, afterRound } from './tournament.js';

function endRace({ store, clock }: Services, race: Race): void {
  closeRace(store, race);
  const times = { dueAt: clock(), expiresAt: clock() + ANNOUNCE_WITHIN_MS };
  const { serverId, id } = race;
  insertAnnouncement(store, { serverId, kind: 'ending', key: String(id), ...times });
}

function rate({ store }: Services, race: Race, racers: readonly Racer[]): void {
  const { serverId, endsAt } = race;
  const finishers = racers.map((racer) => ({
    ...racer,
    place: placeAmong(racer, racers),
    solved: racer.solvedInMs !== null,
    ...(racer.playerId === null
      ? formerRival(store, race.id, racer.gameId)
      : {
          before: findRating(store, serverId, racer.playerId),
          isRival: !isUnranked(store, serverId, racer.playerId),
        }),
  }));
  const ratings = rateRace(finishers, endsAt);
  for (const [index, { gameId, playerId, before }] of finishers.entries()) {
    const after = ratings[index];
    if (!after || playerId === null) continue;
    saveRating(store, serverId, playerId, after);
    const rating = Math.round(after.rating);
    const change = rating - Math.round(before?.rating ?? FIRST_RATING);
    const uncertain = certainUntil(after) <= endsAt ? 1 : 0;
    recordRating(store, gameId, { ...after, rating, change, uncertain });
  }
}

/** Everything is dated when the race ended, however much later that was noticed. */
function settle(services: Services, open: Race, finish: Finish): void {
  const { store } = services;
  const seen = open.seenAt === null ? open : noteMissedTime(services, open, open.seenAt);
  const race: Race = { ...seen, ending: 'settled' };
  const racers = racersOf(store, race.id);
  const runs = racers.filter(({ guesses }) => guesses > 0);
  if (runs.some(({ solvedInMs }) => solvedInMs !== null)) {
    for (const run of runs) recordPlace(store, race.id, run.gameId, placeAmong(run, runs));
    if (!race.unranked && race.missedMs < MOST_MISSED_MS) rate(services, race, runs);
  }
  endRace(services, race);
  // Nobody could have joined while the bot was away, so that must not cut a tournament short.
  afterRound(services, race, racers.length === 0 && race.missedMs < MOST_MISSED_MS);
  for (const { gameId, playerId, done } of racers) {
    const game = findGame(store, gameId);
    const endedBy = done === 'given-up' ? playerId : null;
    if (game) finish({ ...services, clock: () => race.endsAt }, game, done ?? 'lost', endedBy);
  }
}

export function voidRace({ services, actor }: Context, open: Race, finish: Finish): Race {
  const { store, clock } = services;
  const race: Race = { ...open, ending: 'void', endsAt: clock() };
  endRace(services, race);
  for (const { gameId } of racersOf(store, race.id)) {
    const game = findGame(store, gameId);
    if (game) finish(services, game, 'given-up', actor.id);
  }
  return race;
}

/**
 * Settles one race that is due, or else advances one tournament, and returns true if it did either.
 * The race is read again in the transaction, so that it is never settled twice.
 */
export function settleDueRace(services: Services, finish: Finish, channelId?: string): boolean {
  const { store, clock } = services;
  const due = (): Race | undefined => {
    const race = channelId ? findOpenRace(store, channelId) : findDueRace(store, clock());
    return race && race.endsAt <= clock() ? race : undefined;
  };
  if (!due()) return advanceDueTournament(services, channelId);
  store.transact(() => {
    const race = due();
    if (race) settle(services, race, finish);
  });
  return true;
}
