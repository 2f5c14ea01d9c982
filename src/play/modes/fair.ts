import { pointsLevel } from '../../engine/points.js';
import { drawCode } from '../../engine/rules.js';
import { today } from '../today.js';
import type { ModePlay } from './mode-play.js';

/** The plain game: the bot draws a code, and the channel breaks it. */
export const fairPlay: ModePlay<null> = {
  chooseCode: ({ random }, rules) => drawCode(rules, random),
  contest: null,
  whyClosed: (_context, game) => (game.ending ? { refused: 'game-over' } : undefined),
  gameUnderWay: () => undefined,
  unaidedGame: () => undefined,
  loserOnGivingUp: (game) => (game.moves.length > 0 ? game.starterId : null),
  hintCost: (game) => (pointsLevel(game) && !game.unranked ? 'points' : null),
  dayOfResult: (services, game) => today(services, game.serverId),
  recordEnd: () => {},
  detailsFor: () => null,
};
