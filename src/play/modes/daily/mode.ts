import type { Day } from '../../../engine/calendar.js';
import { drawCode } from '../../../engine/rules.js';
import { dailyStreaks } from '../../../engine/streaks.js';
import { dayOfTry, finishedPuzzles, serversEntered } from '../../../store/dailies.js';
import type { Place, Services } from '../../context.js';
import { creditDaily } from '../../rankings/credit.js';
import type { ModePlay } from '../mode-play.js';
import { dailyUnderWay, isOver, nextPuzzleAt, puzzleDay, tryUnderWay } from './calendar.js';
import type { DailyDetails } from './outcomes.js';
import { dailyStanding } from './standing.js';

function recordOf(
  services: Services,
  playerId: string,
  place: Place,
  day: Day,
): DailyDetails['record'] {
  const puzzles = finishedPuzzles(services.store, playerId, null);
  return {
    standing: dailyStanding(services, playerId, place, day),
    streaks: dailyStreaks(puzzles, puzzleDay(services, playerId, place), services.clock()),
    nextAt: nextPuzzleAt(services, playerId, place),
  };
}

/** One code a day for everybody, and one private try at it. */
export const dailyPlay: ModePlay<DailyDetails> = {
  chooseCode: ({ random }, rules) => drawCode(rules, random),
  contest: null,
  whyClosed: ({ services }, game) =>
    isOver(services, game) ? { refused: 'daily-over' } : undefined,
  gameUnderWay: ({ services, actor, place }) => dailyUnderWay(services, actor.id, place),
  unaidedGame: tryUnderWay,
  // Giving up loses even before a guess: it uses the one try, and shows a code that others have yet
  // to break.
  loserOnGivingUp: (game) => game.onlyPlayerId,
  hintCost: () => null,
  dayOfResult: ({ store }, game) => dayOfTry(store, game.id),

  recordEnd({ store }, game) {
    if (game.onlyPlayerId === null) return;
    const day = dayOfTry(store, game.id);
    for (const serverId of serversEntered(store, game.onlyPlayerId, day)) {
      creditDaily(store, serverId, game);
    }
  },

  detailsFor(services, game, { player, place }) {
    const day = dayOfTry(services.store, game.id);
    const isOwnEnding = game.ending && player?.id === game.onlyPlayerId;
    return { day, record: isOwnEnding ? recordOf(services, player.id, place, day) : null };
  },
};
