import { doneOf, markDone, racerGameId } from '../../../store/racers.js';
import { findLastRound, findOpenRace, openRacesOf, raceOfGame } from '../../../store/races.js';
import { findOpenTournament, tournamentOf } from '../../../store/tournaments.js';
import type { Context } from '../../context.js';
import { fairPlay } from '../fair.js';
import type { Contest, ModePlay } from '../mode-play.js';
import type { RaceDetails } from './outcomes.js';
import { isRunning, mayCallOff, mayStop, noteProgress, ownRaceGame } from './rules.js';
import { settleDueRace } from './settle.js';
import { nextRoundOf } from './table.js';
import { nextRoundNumber } from './tournament.js';
import { raceDetailsOf } from './view.js';

/** A tournament holds its channel between rounds too. */
function betweenRounds(context: Context): ReturnType<Contest['inChannel']> {
  const { store } = context.services;
  const tournament = findOpenTournament(store, context.place.channelId);
  if (!tournament) return undefined;
  const about = {
    lastRaceId: findLastRound(store, tournament)?.id ?? null,
    round: nextRoundNumber(store, tournament),
    next: nextRoundOf(tournament),
    mayStop: mayStop(context, tournament),
  };
  return { own: undefined, refusal: { refused: 'tournament-running', ...about } };
}

const contest: Contest = {
  inChannel(context) {
    const race = findOpenRace(context.services.store, context.place.channelId);
    if (!race) return betweenRounds(context);
    const own = ownRaceGame(context, race);
    const about = {
      raceId: race.id,
      isRound: tournamentOf(context.services.store, race) !== undefined,
      joined: own !== undefined,
      mayCallOff: mayCallOff(context, race),
    };
    return { own, refusal: { refused: 'race-running', ...about } };
  },

  recordMove(services, game, ending) {
    const { store, clock } = services;
    if (ending) markDone(store, game.id, ending, clock());
    const race = raceOfGame(store, game.id);
    if (race) noteProgress(services, race);
  },

  isDone: ({ store }, game) => doneOf(store, game.id) !== null,

  settleDue: settleDueRace,
};

/** One racer's game. Its details are null if the race was deleted with its server's data. */
export const racePlay: ModePlay<RaceDetails | null> = {
  ...fairPlay,
  contest,
  whyClosed({ services }, game) {
    if (!isRunning(services, raceOfGame(services.store, game.id))) return { refused: 'race-over' };
    return contest.isDone(services, game) ? { refused: 'race-done' } : undefined;
  },
  unaidedGame: (services, playerId) =>
    openRacesOf(services.store, playerId)
      .filter((race) => isRunning(services, race))
      .flatMap(({ id }) => racerGameId(services.store, id, playerId) ?? [])
      .find((gameId) => doneOf(services.store, gameId) === null),
  loserOnGivingUp: (game, services) =>
    raceOfGame(services.store, game.id)?.ending === 'void'
      ? null
      : fairPlay.loserOnGivingUp(game, services),
  hintCost: () => null,
  detailsFor(services, game) {
    const race = raceOfGame(services.store, game.id);
    return race ? raceDetailsOf(services, race, game.id) : null;
  },
};
