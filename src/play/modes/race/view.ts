import { findName } from '../../../store/players.js';
import { doneOf, racersOf } from '../../../store/racers.js';
import type { Race } from '../../../store/races.js';
import { findRace, roundNumber, seriesWins } from '../../../store/races.js';
import { unrankedPlayers } from '../../../store/servers.js';
import type { Store } from '../../../store/store.js';
import type { Services } from '../../context.js';
import type { Name } from '../../outcomes/board.js';
import type { RaceDetails, RaceResult, RaceView } from './outcomes.js';

function resultsOf(store: Store, race: Race): RaceResult[] {
  const unranked = unrankedPlayers(store, race.serverId);
  return racersOf(store, race.id)
    .flatMap((racer): RaceResult[] => {
      const { gameId, playerId, place, guesses, solvedInMs } = racer;
      if (place === null) return [];
      const player = findName(store, race.serverId, playerId);
      const rated =
        racer.rating === null || unranked.includes(playerId)
          ? null
          : { rating: racer.rating, change: racer.change, uncertain: racer.uncertain === 1 };
      return [{ gameId, player, place, guesses, solvedInMs, rated }];
    })
    .sort((a, b) => a.place - b.place);
}

/** Until the race has ended, the result has no field for its code. */
export function raceViewOf({ store }: Services, race: Race): RaceView {
  const { id, level, ending, serverId, starterId, endsAt } = race;
  const name = (playerId: string): Name => findName(store, serverId, playerId);
  const heading = { id, level, round: roundNumber(store, race) };
  if (ending === null) {
    const racers = racersOf(store, id).map(({ playerId, guesses, done }) => ({
      player: name(playerId),
      guesses,
      done: done !== null,
    }));
    return { ...heading, starter: starterId === null ? null : name(starterId), endsAt, racers };
  }
  const wins = seriesWins(store, race).map(({ playerId, wins }) => ({
    player: name(playerId),
    wins,
  }));
  return { ...heading, ending, code: race.code, results: resultsOf(store, race), wins };
}

export function showLiveRace(services: Services, raceId: number): RaceView | undefined {
  const race = findRace(services.store, raceId);
  return race && raceViewOf(services, race);
}

export function raceDetailsOf({ store }: Services, race: Race, gameId: number): RaceDetails {
  const results = race.ending ? resultsOf(store, race) : [];
  const result = results.find((each) => each.gameId === gameId);
  // Places stay as they were announced, even once a racer has deleted their data.
  const of = Math.max(results.length, results.at(-1)?.place ?? 0);
  return {
    calledOff: race.ending === 'void',
    endsAt: race.endsAt,
    done: doneOf(store, gameId),
    standing: result ? { result, of } : null,
  };
}
