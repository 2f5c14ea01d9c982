import { tableOf } from '../../../engine/tournament.js';
import { findLastRound, type Race, roundNumber } from '../../../store/races.js';
import type { Store } from '../../../store/store.js';
import { roundsUpTo, type Tournament, tournamentOf } from '../../../store/tournaments.js';
import { nameOf } from '../../names.js';
import type { NextRound, OwnStanding, RoundOf, TournamentTable } from './outcomes.js';

export function roundOf(store: Store, race: Race): RoundOf | null {
  const tournament = tournamentOf(store, race);
  return tournament ? { number: roundNumber(store, race), of: tournament.rounds } : null;
}

export function nextRoundOf({ stage, nextAt, dueAt }: Tournament): NextRound | null {
  if (stage === 'waiting') return dueAt === null ? null : { by: 'tap', until: dueAt };
  return nextAt === null ? null : { by: 'bot', at: nextAt };
}

/** The table as it stood after this round. Only the last round says what became of the tournament. */
export function tableAfter(store: Store, race: Race): TournamentTable | null {
  const tournament = tournamentOf(store, race);
  if (!tournament) return null;
  const isLast = findLastRound(store, tournament)?.id === race.id;
  const rows = tableOf(roundsUpTo(store, race)).map(({ racer, ...row }) => ({
    ...row,
    player: nameOf(store, race.serverId, typeof racer === 'string' ? racer : null),
  }));
  return {
    rows,
    ending: isLast ? tournament.ending : null,
    next: isLast ? nextRoundOf(tournament) : null,
  };
}

export function ownStandingAfter(store: Store, race: Race, playerId: string): OwnStanding | null {
  if (!tournamentOf(store, race)) return null;
  const table = tableOf(roundsUpTo(store, race));
  const own = table.find(({ racer }) => racer === playerId);
  return own ? { place: own.place, of: table.length, points: own.points } : null;
}
