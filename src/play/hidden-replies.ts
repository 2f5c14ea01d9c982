import type { Level } from '../engine/rules.js';
import type { Subject } from '../engine/subject.js';
import { findGame } from '../store/games.js';
import { racersOf } from '../store/racers.js';
import { closeRace, findRace } from '../store/races.js';
import { tournamentOf } from '../store/tournaments.js';
import type { Context, Services } from './context.js';
import { finishGame } from './finish.js';
import { withdrawRound } from './modes/race/tournament.js';
import type { Refusal } from './outcomes/refusal.js';

/** Refuses a game for the channel, where nobody but the actor would see it. */
export function hiddenFromChannel({ actor }: Context, level: Level | null): Refusal | undefined {
  return actor.repliesHidden ? { refused: 'replies-hidden', level } : undefined;
}

function withdrawGame(services: Services, gameId: number): boolean {
  const game = findGame(services.store, gameId);
  if (!game || game.ending || game.moves.length > 0) return false;
  finishGame(services, game, 'given-up', null);
  return true;
}

function withdrawRace(services: Services, raceId: number): boolean {
  const { store, clock } = services;
  const race = findRace(store, raceId);
  if (!race || race.ending || racersOf(store, raceId).length > 0) return false;
  const tournament = tournamentOf(store, race);
  if (tournament) withdrawRound(services, tournament, race);
  else closeRace(store, { ...race, ending: 'void', endsAt: clock() });
  return true;
}

const WITHDRAWALS: Partial<Record<Subject['kind'], typeof withdrawGame>> = {
  game: withdrawGame,
  race: withdrawRace,
};

/**
 * Permissions predict most replies that Discord will hide, but only its answer is certain. This
 * ends a game or race whose first message was hidden, and returns false if somebody has played in
 * it.
 */
export function withdraw(services: Services, { kind, id }: Subject): boolean {
  return services.store.transact(() => WITHDRAWALS[kind]?.(services, id) ?? false);
}
