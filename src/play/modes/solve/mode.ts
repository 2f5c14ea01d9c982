import { findGame } from '../../../store/games.js';
import { findSolve } from '../../../store/solves.js';
import { today } from '../../today.js';
import type { ModePlay } from '../mode-play.js';
import type { SolveDetails } from './outcomes.js';

/** The player thinks of a code, and scores the bot's guesses with buttons of this mode's own. */
export const solvePlay: ModePlay<SolveDetails> = {
  chooseCode: () => null,
  contest: null,
  whyClosed: (_context, game) => ({ refused: game.ending ? 'game-over' : 'old-button' }),
  gameUnderWay({ services: { store }, actor }) {
    const solve = findSolve(store, actor.id);
    return solve && findGame(store, solve.gameId);
  },
  unaidedGame: () => undefined,
  loserOnGivingUp: () => null,
  hintCost: () => null,
  dayOfResult: (services, game) => today(services, game.serverId),
  recordEnd: () => {},
  detailsFor: () => null,
};
