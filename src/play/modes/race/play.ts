import { MINUTE_MS } from '../../../engine/calendar.js';
import { MOST_RACERS, RACE_MINUTES } from '../../../engine/race.js';
import { LEVELS, type Level } from '../../../engine/rules.js';
import { ROUNDS } from '../../../engine/tournament.js';
import { findLatestGame } from '../../../store/games.js';
import { insertRacer, racersOf } from '../../../store/racers.js';
import {
  findLastRound,
  findLatestRace,
  findRace,
  type Race,
  saveSeen,
} from '../../../store/races.js';
import { insertTournament, tournamentOf } from '../../../store/tournaments.js';
import { playedOf } from '../../board.js';
import { commit } from '../../commit.js';
import type { Context } from '../../context.js';
import { contestIn } from '../../find-game.js';
import { finishGame } from '../../finish.js';
import { hiddenFromChannel } from '../../hidden-replies.js';
import { beginGame, channelTaken, levelOrDefault } from '../../new-game.js';
import type { Played } from '../../outcomes/keypad.js';
import { isRefusal, type Refusal } from '../../outcomes/refusal.js';
import type { RaceView } from './outcomes.js';
import {
  hasLeft,
  isRunning,
  mayCallOff,
  mayStop,
  noteProgress,
  openRace,
  ownRaceGame,
} from './rules.js';
import { voidRace } from './settle.js';
import { beginRound, endTournament } from './tournament.js';
import { raceViewOf } from './view.js';

interface RaceTerms {
  readonly level: Level | undefined;
  readonly minutes: number | undefined;
  readonly rounds: number | undefined;
}

function begin(context: Context, terms: RaceTerms): RaceView | Refusal {
  const { services, actor, place } = context;
  const { serverId, channelId } = place;
  if (place.kind === 'dm') return { refused: 'needs-company' };
  const minutes = terms.minutes ?? RACE_MINUTES.usual;
  if (minutes < RACE_MINUTES.min || minutes > RACE_MINUTES.max) return { refused: 'bad-minutes' };
  const rounds = terms.rounds ?? ROUNDS.usual;
  if (rounds < ROUNDS.min || rounds > ROUNDS.max) return { refused: 'bad-rounds' };
  const taken = hiddenFromChannel(context, terms.level ?? null) ?? channelTaken(context, null);
  if (taken) return taken;
  const level = levelOrDefault(context, terms.level);
  const agreed = { serverId, channelId, starterId: actor.id, level, minutes };
  const race =
    rounds === 1
      ? openRace(services, { ...agreed, series: null })
      : beginRound(
          services,
          insertTournament(services.store, { ...agreed, rounds, locale: null }),
          'tap',
        );
  return raceViewOf(services, race);
}

export function startRace(context: Context, terms: RaceTerms): RaceView | Refusal {
  return commit(context, () => begin(context, terms));
}

function raceHere({ services, place }: Context, raceId: number): Race | Refusal {
  const race = findRace(services.store, raceId);
  if (!race) return { refused: 'race-over' };
  return race.channelId === place.channelId ? race : { refused: 'old-button' };
}

/** Starts a race or a tournament like the one that this race was in. */
export function raceAgain(context: Context, raceId: number): RaceView | Refusal {
  return commit(context, () => {
    const last = raceHere(context, raceId);
    if (isRefusal(last)) return last;
    const minutes = (last.deadline - last.startedAt) / MINUTE_MS;
    const rounds = tournamentOf(context.services.store, last)?.rounds;
    return begin(context, { level: last.level, minutes, rounds });
  });
}

/**
 * Starts the round that is waiting for a tap. If the tournament has ended, it returns the last
 * round's ending.
 */
export function startNextRound(context: Context, raceId: number): RaceView | Refusal {
  const { services } = context;
  return commit(context, (): RaceView | Refusal => {
    const race = raceHere(context, raceId);
    if (isRefusal(race)) return race;
    const tournament = tournamentOf(services.store, race);
    if (!tournament) return { refused: 'old-button' };
    const last = findLastRound(services.store, tournament) ?? race;
    if (tournament.ending)
      return last.ending ? raceViewOf(services, last) : { refused: 'tournament-over' };
    if (tournament.stage !== 'waiting')
      return contestIn(context)?.refusal ?? { refused: 'old-button' };
    return (
      hiddenFromChannel(context, tournament.level) ??
      raceViewOf(services, beginRound(services, tournament, 'tap'))
    );
  });
}

/** Opens the actor's board, and starts their clock if it is new. */
export function joinRace(context: Context, raceId: number): Played | Refusal {
  const { services, actor } = context;
  return commit(context, (): Played | Refusal => {
    const race = raceHere(context, raceId);
    if (isRefusal(race)) return race;
    const own = ownRaceGame(context, race);
    if (own) return playedOf(context, own);
    if (!isRunning(services, race)) return { refused: 'race-over' };
    if (hasLeft(context, race)) return { refused: 'race-spent' };
    const joined = racersOf(services.store, race.id).length;
    if (joined >= MOST_RACERS) return { refused: 'race-full' };
    // An outage before the first racer came has cost nobody any playing time.
    if (joined === 0) saveSeen(services.store, { ...race, missedMs: 0 });
    const terms = { rules: LEVELS[race.level], code: race.code, onlyPlayerId: actor.id };
    const game = beginGame(context, { mode: 'race', ...terms });
    insertRacer(services.store, race.id, actor.id, game.id);
    noteProgress(services, race);
    return playedOf(context, game);
  });
}

/** The race that a button names, or in an open tournament its latest round, if the actor may end it. */
function raceToCallOff(context: Context, raceId: number): Race | Refusal {
  const { services } = context;
  const race = raceHere(context, raceId);
  if (isRefusal(race)) return race;
  const tournament = tournamentOf(services.store, race);
  if (tournament?.ending === null) {
    const last = findLastRound(services.store, tournament) ?? race;
    const may = last.ending ? mayStop(context, tournament) : mayCallOff(context, last);
    return may ? last : { refused: 'may-not-stop' };
  }
  if (!isRunning(services, race)) return { refused: tournament ? 'tournament-over' : 'race-over' };
  return mayCallOff(context, race) ? race : { refused: 'may-not-call-off' };
}

export function askToCallOff(context: Context, raceId: number): RaceView | Refusal {
  const race = raceToCallOff(context, raceId);
  return isRefusal(race) ? race : raceViewOf(context.services, race);
}

/** Voids a race that is under way, and stops the tournament that it is a round of. */
export function callOff(context: Context, raceId: number): RaceView | Refusal {
  const { services } = context;
  return commit(context, () => {
    const race = raceToCallOff(context, raceId);
    if (isRefusal(race)) return race;
    const tournament = tournamentOf(services.store, race);
    if (tournament?.ending === null) endTournament(services.store, tournament, 'stopped');
    return raceViewOf(services, race.ending ? race : voidRace(context, race, finishGame));
  });
}

/**
 * The race that `/board` shows: the channel's latest, unless a game has started since. A racer in
 * an open race gets their own board instead.
 */
export function showRace(context: Context): RaceView | undefined {
  const { services, place } = context;
  const race = findLatestRace(services.store, place.serverId, place.channelId);
  if (!race || (race.ending === null && ownRaceGame(context, race))) return undefined;
  const game = findLatestGame(services.store, place.serverId, place.channelId);
  return game && game.id > race.afterGameId ? undefined : raceViewOf(services, race);
}
