import { raceEndsAt } from '../../../engine/race.js';
import type { StoredGame } from '../../../store/games.js';
import { findGame } from '../../../store/games.js';
import { findHold } from '../../../store/holds.js';
import { racerGameId, racersOf } from '../../../store/racers.js';
import type { Race } from '../../../store/races.js';
import { reviseRace } from '../../../store/races.js';
import type { Context, Services } from '../../context.js';

/** A race is over at its time, whether or not it has been settled yet. */
export function isRunning({ clock }: Services, race: Race | undefined): race is Race {
  return race?.ending === null && clock() < race.endsAt;
}

/** Whether the actor was in this race, and has deleted their data since. */
export function hasLeft({ services, actor }: Context, race: Race): boolean {
  return findHold(services.store, { kind: 'race', scope: String(race.id) }, actor.id) !== undefined;
}

/** Nobody may call off a race to be rid of a rival's lead. */
export function mayCallOff(context: Context, race: Race): boolean {
  const { services, actor } = context;
  const racers = racersOf(services.store, race.id).map(({ playerId }) => playerId);
  if (actor.id === race.starterId && racers.every((id) => id === actor.id)) return true;
  return actor.mayManageMessages && !racers.includes(actor.id) && !hasLeft(context, race);
}

export function ownRaceGame(
  { services: { store }, actor }: Context,
  race: Race,
): StoredGame | undefined {
  const gameId = racerGameId(store, race.id, actor.id);
  return gameId === undefined ? undefined : findGame(store, gameId);
}

/** Call it whenever someone joins, guesses, gives up or deletes their data. */
export function noteProgress({ store, clock }: Services, race: Race): void {
  const done = racersOf(store, race.id).map((racer) => racer.done !== null);
  reviseRace(store, race.id, raceEndsAt(race, done, clock()));
}
