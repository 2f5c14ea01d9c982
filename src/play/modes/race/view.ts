import { MOST_MISSED_MS } from '../../../engine/race.js';
import { doneOf, type Racer, racersOf, ratingReasons } from '../../../store/racers.js';
import { findRace, type Race } from '../../../store/races.js';
import { isUnranked } from '../../../store/servers.js';
import type { Store } from '../../../store/store.js';
import { tournamentOf } from '../../../store/tournaments.js';
import type { Services } from '../../context.js';
import { nameOf } from '../../names.js';
import type { Name } from '../../outcomes/board.js';
import type { RaceDetails, RaceResult, RaceView, RatingMove, Unrated } from './outcomes.js';
import { ownStandingAfter, roundOf, tableAfter } from './table.js';

function resultsOf(store: Store, race: Race, racers: readonly Racer[]): RaceResult[] {
  if (race.ending !== 'settled') return [];
  return racers
    .filter(({ guesses }) => guesses > 0)
    .map(({ gameId, playerId, place, guesses, solvedInMs }) => ({
      gameId: playerId === null ? null : gameId,
      player: nameOf(store, race.serverId, playerId),
      place,
      guesses,
      solvedInMs,
    }))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
}

function unratedOf({ ending, unranked, missedMs }: Race): Unrated | null {
  if (ending !== 'settled') return null;
  return unranked ? 'unranked' : missedMs >= MOST_MISSED_MS ? 'missed' : null;
}

/** Until the race has ended, the result has no field for its code. */
export function raceViewOf({ store }: Services, race: Race): RaceView {
  const { id, level, ending, serverId, starterId, endsAt } = race;
  const name = (playerId: string | null): Name => nameOf(store, serverId, playerId);
  const heading = { id, level, round: roundOf(store, race) };
  const joined = racersOf(store, id);
  if (ending === null) {
    const racers = joined.map(({ playerId, guesses, done }) => ({
      player: name(playerId),
      guesses,
      done: done !== null,
    }));
    // A tournament's starter is named in its first round alone, and the bot is never named.
    const starter = heading.round && starterId === null ? undefined : name(starterId);
    return { ...heading, starter, endsAt, racers };
  }
  return {
    ...heading,
    ending,
    code: race.code,
    joined: joined.length,
    unrated: unratedOf(race),
    results: resultsOf(store, race, joined),
    table: tableAfter(store, race),
  };
}

export function showLiveRace(services: Services, raceId: number): RaceView | undefined {
  const race = findRace(services.store, raceId);
  return race && raceViewOf(services, race);
}

/** The rating of someone who is off the rankings is hidden. */
function ratingMoveOf(store: Store, race: Race, racer: Racer | undefined): RatingMove | null {
  if (!racer?.playerId || racer.rating === null) return null;
  if (isUnranked(store, race.serverId, racer.playerId)) return null;
  const { rating, change, uncertain, gameId } = racer;
  const reasons = ratingReasons(store, gameId) ?? null;
  return { rating, change, uncertain: uncertain === 1, reasons };
}

export function raceDetailsOf({ store }: Services, race: Race, gameId: number): RaceDetails {
  const racers = race.ending ? racersOf(store, race.id) : [];
  const results = resultsOf(store, race, racers);
  const result = results.find((each) => each.gameId === gameId);
  // Release 1.1 kept nothing of a deleted racer, but their place is still theirs.
  const of = Math.max(results.length, results.at(-1)?.place ?? 0);
  const own = racers.find((racer) => racer.gameId === gameId);
  const inTournament = result && own?.playerId ? ownStandingAfter(store, race, own.playerId) : null;
  return {
    isRound: tournamentOf(store, race) !== undefined,
    calledOff: race.ending === 'void',
    endsAt: race.endsAt,
    done: doneOf(store, gameId),
    standing: result
      ? {
          result,
          of,
          rated: ratingMoveOf(store, race, own),
          unrated: unratedOf(race),
          inTournament,
        }
      : null,
  };
}
