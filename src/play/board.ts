import type { StoredGame } from '../store/games.js';
import { findLatestGame } from '../store/games.js';
import { claimWelcome } from '../store/players.js';
import { commit } from './commit.js';
import type { Context } from './context.js';
import { gameInReach, noGame } from './find-game.js';
import type { Board, FinishedBoard, GameView, Played } from './outcomes/board.js';
import type { Refusal } from './outcomes/refusal.js';
import { isRefusal } from './outcomes/refusal.js';
import { boardOf, viewOf } from './view.js';

/** The channel's open game, or else its last one. */
export function showBoard(context: Context): Board | Refusal {
  const { serverId, channelId } = context.place;
  const game = findLatestGame(context.services.store, serverId, channelId);
  return game ? boardOf(context, game) : noGame(context);
}

export function showFinished(context: Context, gameId: number): FinishedBoard | Refusal {
  const game = gameInReach(context, gameId);
  if (isRefusal(game)) return game;
  const board = boardOf(context, game);
  return board.ending ? { ...board, ending: board.ending } : { refused: 'game-not-over' };
}

/** A finished game as everyone in the place may see it, under the name that the actor has there. */
export function shareGame(context: Context, gameId: number): GameView | Refusal {
  return commit(context, () => {
    const game = gameInReach(context, gameId);
    if (isRefusal(game)) return game;
    if (!game.ending) return { refused: 'game-not-over' };
    return viewOf(context.services, game, { player: null, place: context.place });
  });
}

/** The board after a start or a move, and whether it is the first that the actor has seen. */
export function playedOf(context: Context, game: StoredGame): Played {
  return {
    board: boardOf(context, game),
    newcomer: claimWelcome(context.services.store, context.actor.id),
  };
}
