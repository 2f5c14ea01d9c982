import type { Theme } from '../../../engine/settings.js';
import type { StoredCard } from '../../../store/race-cards.js';
import { deleteCard, listCards } from '../../../store/race-cards.js';
import { racersOf } from '../../../store/racers.js';
import { findRace } from '../../../store/races.js';
import { serverSettings } from '../../../store/servers.js';
import type { Services } from '../../context.js';
import type { RaceView } from './outcomes.js';
import { raceViewOf } from './view.js';

/** A race as its channel is to be shown it. */
export interface CardState {
  readonly view: RaceView;
  readonly theme: Theme;
  readonly gameIds: readonly number[];
}

export function cardsKept({ store }: Services): StoredCard[] {
  return listCards(store);
}

export function cardState(services: Services, raceId: number): CardState | undefined {
  const { store } = services;
  const race = findRace(store, raceId);
  return (
    race && {
      view: raceViewOf(services, race),
      theme: serverSettings(store, race.serverId).theme,
      gameIds: racersOf(store, raceId).map(({ gameId }) => gameId),
    }
  );
}

/** Forgets an ended race's token. The one caller that is told `true` posts its ending. */
export function claimEnding({ store }: Services, raceId: number): boolean {
  return store.transact(() => deleteCard(store, raceId));
}
