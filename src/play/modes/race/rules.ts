import { MINUTE_MS } from '../../../engine/calendar.js';
import { raceEndsAt } from '../../../engine/race.js';
import { drawCode, LEVELS } from '../../../engine/rules.js';
import { findGame, findLatestGame, type StoredGame } from '../../../store/games.js';
import { findHold } from '../../../store/holds.js';
import { racerGameId, racersOf } from '../../../store/racers.js';
import { insertRace, type NewRace, type Race, reviseRace } from '../../../store/races.js';
import {
  hasJoined,
  type Tournament,
  tournamentHold,
  tournamentOf,
} from '../../../store/tournaments.js';
import type { Context, Services } from '../../context.js';

/**
 * Discord merges repeated attempts to post a message, but only for "a few minutes". After this long
 * a race's card shows the results instead, and a tournament's next round waits for a tap.
 */
export const ANNOUNCE_WITHIN_MS = 100_000;

type Terms = Pick<NewRace, 'serverId' | 'channelId' | 'starterId' | 'level' | 'series'> & {
  readonly minutes: number;
};

/** Stores a race that starts now, in a channel that is free for it. */
export function openRace({ store, clock, random }: Services, terms: Terms): Race {
  const startedAt = clock();
  return insertRace(store, {
    ...terms,
    code: drawCode(LEVELS[terms.level], random),
    afterGameId: findLatestGame(store, terms.serverId, terms.channelId)?.id ?? 0,
    startedAt,
    deadline: startedAt + terms.minutes * MINUTE_MS,
  });
}

/** A race is over at its time, whether or not it has been settled yet. */
export function isRunning({ clock }: Services, race: Race | undefined): race is Race {
  return race?.ending === null && clock() < race.endsAt;
}

/** Whether the actor was in this race, and has deleted their data since. */
export function hasLeft({ services, actor }: Context, race: Race): boolean {
  return findHold(services.store, { kind: 'race', scope: String(race.id) }, actor.id) !== undefined;
}

function isNeutralModerator({ services: { store }, actor }: Context, open: Tournament): boolean {
  const hasPlayed =
    hasJoined(store, open, actor.id) || findHold(store, tournamentHold(open.id), actor.id);
  return actor.mayManageMessages && !hasPlayed;
}

/** Whether the actor may stop a tournament between its rounds. */
export function mayStop(context: Context, tournament: Tournament): boolean {
  return context.actor.id === tournament.starterId || isNeutralModerator(context, tournament);
}

/**
 * Whether the actor may call off a race. Its starter may until someone else joins, and so may a
 * moderator who has not played, so that nobody can cancel a rival's lead.
 */
export function mayCallOff(context: Context, race: Race): boolean {
  const { services, actor } = context;
  const racers = racersOf(services.store, race.id).map(({ playerId }) => playerId);
  if (actor.id === race.starterId && racers.every((id) => id === actor.id)) return true;
  const tournament = tournamentOf(services.store, race);
  if (tournament?.ending === null) return isNeutralModerator(context, tournament);
  return actor.mayManageMessages && !racers.includes(actor.id) && !hasLeft(context, race);
}

export function ownRaceGame(
  { services: { store }, actor }: Context,
  race: Race,
): StoredGame | undefined {
  const gameId = racerGameId(store, race.id, actor.id);
  return gameId === undefined ? undefined : findGame(store, gameId);
}

/**
 * Updates when the race ends. Call it whenever someone joins, guesses, gives up or deletes their
 * data.
 */
export function noteProgress({ store, clock }: Services, race: Race): void {
  const done = racersOf(store, race.id).map((racer) => racer.done !== null);
  reviseRace(store, race.id, raceEndsAt(race, done, clock()));
}
