import { isOwn } from '../../../engine/riddle.js';
import { findOpenPrivateGame } from '../../../store/games.js';
import { riddleOf } from '../../../store/riddles.js';
import { fairPlay } from '../fair.js';
import type { ModePlay } from '../mode-play.js';
import type { RiddleDetails } from './outcomes.js';

/** Scored rows that one code fits, and one answer. A player has one open in each server. */
export const riddlePlay: ModePlay<RiddleDetails> = {
  ...fairPlay,
  chooseCode() {
    throw new Error('The code of a riddle comes with its clues.');
  },
  whyClosed: (_context, game) => (game.ending ? { refused: 'riddle-over' } : undefined),
  gameUnderWay: ({ services, actor, place }) =>
    findOpenPrivateGame(services.store, 'riddle', actor.id, place.serverId),
  // A riddle shows its clues from the start, so giving up is always a loss.
  loserOnGivingUp: (game) => game.onlyPlayerId,
  hintCost: () => 'unhelped',
  detailsFor({ store }, game) {
    const terms = riddleOf(store, game.id);
    return isOwn(terms) ? null : { level: terms.level, grade: terms.grade };
  },
};
