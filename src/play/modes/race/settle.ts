import { placeAmong } from '../../../engine/race.js';
import { certainUntil, FIRST_RATING, rateRace } from '../../../engine/ratings.js';
import { findGame } from '../../../store/games.js';
import type { Racer } from '../../../store/racers.js';
import { racersOf, recordPlace } from '../../../store/racers.js';
import type { Race } from '../../../store/races.js';
import { closeRace, findDueRace, findOpenRace } from '../../../store/races.js';
import { findRating, saveRating } from '../../../store/ratings.js';
import { unrankedPlayers } from '../../../store/servers.js';
import { writeIfPossible } from '../../best-effort.js';
import type { Context, Services } from '../../context.js';
import { finishGame } from '../../finish.js';

function placeAndRate(
  { store }: Services,
  { serverId, endsAt }: Race,
  racers: readonly Racer[],
): void {
  const unranked = unrankedPlayers(store, serverId);
  const finishers = racers.map((racer) => ({
    ...racer,
    place: placeAmong(racer, racers),
    before: findRating(store, serverId, racer.playerId),
    isRival: !unranked.includes(racer.playerId),
  }));
  const ratings = rateRace(finishers, endsAt);
  for (const [index, { gameId, playerId, place, before }] of finishers.entries()) {
    const after = ratings[index];
    if (!after) {
      recordPlace(store, gameId, place, null);
      continue;
    }
    saveRating(store, serverId, playerId, after);
    const rating = Math.round(after.rating);
    const change = rating - Math.round(before?.rating ?? FIRST_RATING);
    recordPlace(store, gameId, place, {
      rating,
      change,
      uncertain: certainUntil(after) <= endsAt ? 1 : 0,
    });
  }
}

/** Everything is dated when the race ended, however much later that was noticed. */
function settle(services: Services, open: Race): void {
  const { store } = services;
  const race: Race = { ...open, ending: 'settled' };
  const racers = racersOf(store, race.id);
  closeRace(store, race);
  placeAndRate(
    services,
    race,
    racers.filter(({ guesses }) => guesses > 0),
  );
  for (const { gameId, playerId, done } of racers) {
    const game = findGame(store, gameId);
    const endedBy = done === 'given-up' ? playerId : null;
    if (game) finishGame({ ...services, clock: () => race.endsAt }, game, done ?? 'lost', endedBy);
  }
}

export function voidRace({ services, actor }: Context, open: Race): Race {
  const { store, clock } = services;
  const race: Race = { ...open, ending: 'void', endsAt: clock() };
  closeRace(store, race);
  for (const { gameId } of racersOf(store, race.id)) {
    const game = findGame(store, gameId);
    if (game) finishGame(services, game, 'given-up', actor.id);
  }
  return race;
}

/** It is looked for again under the lock, so a race is settled once however many notice it. */
function settleIfDue(services: Services, find: () => Race | undefined): boolean {
  const due = (): Race | undefined => {
    const race = find();
    return race && race.endsAt <= services.clock() ? race : undefined;
  };
  if (!due()) return false;
  services.store.transact(() => {
    const race = due();
    if (race) settle(services, race);
  });
  return true;
}

/** Settles the race that has waited longest, and says whether there was one. */
export function settleDueRace(services: Services): boolean {
  return settleIfDue(services, () => findDueRace(services.store, services.clock()));
}

/** Call it before an interaction is answered, since the chore may not have come round yet. */
export function settleRaceHere({ services, place }: Context): void {
  writeIfPossible(() => settleIfDue(services, () => findOpenRace(services.store, place.channelId)));
}
