import { MOST_RACERS, RACE_MINUTES } from '../../../engine/race.js';
import type { Level } from '../../../engine/rules.js';
import { drawCode, LEVELS } from '../../../engine/rules.js';
import { findLatestGame } from '../../../store/games.js';
import { insertRacer, racersOf } from '../../../store/racers.js';
import type { Race } from '../../../store/races.js';
import { findLatestRace, findRace, insertRace } from '../../../store/races.js';
import { playedOf } from '../../board.js';
import { commit } from '../../commit.js';
import type { Context } from '../../context.js';
import { finishGame } from '../../finish.js';
import { hiddenFromChannel } from '../../hidden-replies.js';
import { beginGame, channelTaken, levelOrDefault } from '../../new-game.js';
import type { Played } from '../../outcomes/keypad.js';
import type { Refusal } from '../../outcomes/refusal.js';
import { isRefusal } from '../../outcomes/refusal.js';
import type { RaceView } from './outcomes.js';
import { hasLeft, isRunning, mayCallOff, noteProgress, ownRaceGame } from './rules.js';
import { voidRace } from './settle.js';
import { raceViewOf } from './view.js';

const MINUTE_MS = 60_000;

export interface RaceTerms {
  readonly level: Level | undefined;
  readonly minutes: number | undefined;
}

function begin(context: Context, terms: RaceTerms, series: number | null): RaceView | Refusal {
  const { services, actor, place } = context;
  const { store, clock, random } = services;
  const { serverId, channelId } = place;
  if (place.kind === 'dm') return { refused: 'needs-company' };
  const minutes = terms.minutes ?? RACE_MINUTES.usual;
  if (minutes < RACE_MINUTES.min || minutes > RACE_MINUTES.max) return { refused: 'bad-minutes' };
  const taken = hiddenFromChannel(context, terms.level ?? null) ?? channelTaken(context, null);
  if (taken) return taken;
  const level = levelOrDefault(context, terms.level);
  const startedAt = clock();
  const race = insertRace(store, {
    serverId,
    channelId,
    starterId: actor.id,
    level,
    code: drawCode(LEVELS[level], random),
    series,
    afterGameId: findLatestGame(store, serverId, channelId)?.id ?? 0,
    startedAt,
    deadline: startedAt + minutes * MINUTE_MS,
  });
  return raceViewOf(services, race);
}

export function startRace(context: Context, terms: RaceTerms): RaceView | Refusal {
  return commit(context, () => begin(context, terms, null));
}

function raceHere({ services, place }: Context, raceId: number): Race | Refusal {
  const race = findRace(services.store, raceId);
  if (!race) return { refused: 'race-over' };
  return race.channelId === place.channelId ? race : { refused: 'old-button' };
}

function runningRace(context: Context, raceId: number): Race | Refusal {
  const race = raceHere(context, raceId);
  return isRefusal(race) || isRunning(context.services, race) ? race : { refused: 'race-over' };
}

export function startNextRound(context: Context, raceId: number): RaceView | Refusal {
  return commit(context, () => {
    const last = raceHere(context, raceId);
    if (isRefusal(last)) return last;
    const minutes = (last.deadline - last.startedAt) / MINUTE_MS;
    return begin(context, { level: last.level, minutes }, last.series);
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
    if (racersOf(services.store, race.id).length >= MOST_RACERS) return { refused: 'race-full' };
    const terms = { rules: LEVELS[race.level], code: race.code, soleId: actor.id };
    const game = beginGame(context, { mode: 'race', ...terms });
    insertRacer(services.store, race.id, actor.id, game.id);
    noteProgress(services, race);
    return playedOf(context, game);
  });
}

export function askToCallOff(context: Context, raceId: number): Race['id'] | Refusal {
  const race = raceToCallOff(context, raceId);
  return isRefusal(race) ? race : race.id;
}

function raceToCallOff(context: Context, raceId: number): Race | Refusal {
  const race = runningRace(context, raceId);
  return isRefusal(race) || mayCallOff(context, race) ? race : { refused: 'may-not-call-off' };
}

export function callOff(context: Context, raceId: number): RaceView | Refusal {
  return commit(context, () => {
    const race = raceToCallOff(context, raceId);
    return isRefusal(race)
      ? race
      : raceViewOf(context.services, voidRace(context, race, finishGame));
  });
}

/** The channel's race, if no game has come after it, unless the actor has a board in it to play. */
export function showRace(context: Context): RaceView | undefined {
  const { services, place } = context;
  const race = findLatestRace(services.store, place.serverId, place.channelId);
  if (!race || (race.ending === null && ownRaceGame(context, race))) return undefined;
  const game = findLatestGame(services.store, place.serverId, place.channelId);
  return game && game.id > race.afterGameId ? undefined : raceViewOf(services, race);
}
