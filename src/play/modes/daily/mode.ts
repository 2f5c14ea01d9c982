import { drawCode } from '../../../engine/rules.js';
import { dailyStreaks } from '../../../engine/streaks.js';
import { dayOfTry, finishedPuzzles, serversEntered } from '../../../store/dailies.js';
import type { Place, Services } from '../../context.js';
import { creditDaily } from '../../rankings/credit.js';
import { today } from '../../today.js';
import type { ModePlay } from '../mode-play.js';
import { dailyUnderWay, hasLapsed, nextPuzzleAt } from './calendar.js';
import type { DailyDetails } from './outcomes.js';

function recordOf(services: Services, playerId: string, place: Place): DailyDetails['record'] {
  const puzzles = finishedPuzzles(services.store, playerId, null);
  return {
    streaks: dailyStreaks(puzzles, today(services, place.serverId), services.clock()),
    nextAt: nextPuzzleAt(services, playerId, place),
  };
}

/** One code a day for everybody, and one private try at it. */
export const dailyPlay: ModePlay<DailyDetails> = {
  chooseCode: ({ random }, rules) => drawCode(rules, random),
  whyClosed: ({ services, place }, game) =>
    game.ending || hasLapsed(services, place, game) ? { refused: 'daily-over' } : undefined,
  gameUnderWay: ({ services, actor, place }) => dailyUnderWay(services, actor.id, place),
  loserOnGivingUp: (game) => game.soleId,
  dayOfResult: ({ store }, game) => dayOfTry(store, game.id),

  recordEnd({ store }, game) {
    if (game.soleId === null) return;
    const day = dayOfTry(store, game.id);
    for (const serverId of serversEntered(store, game.soleId, day)) {
      creditDaily(store, serverId, day, game);
    }
  },

  detailsFor: (services, game, { player, place }) => ({
    day: dayOfTry(services.store, game.id),
    record: game.ending && player?.id === game.soleId ? recordOf(services, player.id, place) : null,
  }),
};
