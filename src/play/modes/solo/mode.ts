import { findOpenPrivateGame } from '../../../store/games.js';
import { fairPlay } from '../fair.js';
import type { ModePlay } from '../mode-play.js';

/** The plain game, in private. A player has one open in each server. */
export const soloPlay: ModePlay<null> = {
  ...fairPlay,
  whyClosed: (_context, game) => (game.ending ? { refused: 'solo-over' } : undefined),
  gameUnderWay: ({ services, actor, place }) =>
    findOpenPrivateGame(services.store, 'solo', actor.id, place.serverId),
};
