import { blankDrafts, type Drafts } from '../engine/drafts.js';
import type { Mode } from '../engine/modes.js';
import { findDrafts } from '../store/drafts.js';
import { findGame, findLatestGame, type StoredGame } from '../store/games.js';
import { claimWelcome, findName, wayOf } from '../store/players.js';
import { commit } from './commit.js';
import type { Context, Place, Services } from './context.js';
import {
  contestIn,
  gameInReach,
  latestPrivateMode,
  mayBeSharedIn,
  noGame,
  openGame,
} from './find-game.js';
import type { Board, FinishedBoard, GameView } from './outcomes/board.js';
import type { Keypad, KeypadNotice, Played } from './outcomes/keypad.js';
import { isRefusal, type Refusal } from './outcomes/refusal.js';
import { boardOf, viewOf } from './view.js';

/**
 * Shows the channel's open game. Without one, it shows the last game and names any private game
 * that the actor has open.
 */
export function showBoard(context: Context): (Keypad & { privateGame: Mode | null }) | Refusal {
  const { serverId, channelId } = context.place;
  const game =
    contestIn(context)?.own ?? findLatestGame(context.services.store, serverId, channelId);
  if (!game) return noGame(context);
  const privateGame = game.ending && latestPrivateMode(context);
  return { ...keypadOf(context, game), privateGame };
}

/** The current state of a game, for a live message. A null `playerId` gives the public view. */
export function showLiveGame(
  services: Services,
  gameId: number,
  playerId: string | null,
  place: Place,
): Keypad | undefined {
  const { store } = services;
  const game = findGame(store, gameId);
  if (!game) return undefined;
  const player =
    playerId === null
      ? null
      : { id: playerId, name: findName(store, place.serverId, playerId) ?? '' };
  const board = viewOf(services, game, { player, place });
  if (board.shows !== 'pegs') return undefined;
  const drafts = (player && findDrafts(store, gameId, player.id)) ?? blankDrafts(game.rules);
  return { board, drafts, way: player ? wayOf(store, player.id) : 'keypad', notice: null };
}

export function draftsOf({ services, actor }: Context, game: StoredGame): Drafts {
  return findDrafts(services.store, game.id, actor.id) ?? blankDrafts(game.rules);
}

export function keypadOf(
  context: Context,
  game: StoredGame,
  notice: KeypadNotice | null = null,
): Keypad {
  const way = wayOf(context.services.store, context.actor.id);
  return { board: boardOf(context, game), drafts: draftsOf(context, game), way, notice };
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
    if (!mayBeSharedIn(context.place, game)) return { refused: 'old-button' };
    return viewOf(context.services, game, { player: null, place: context.place });
  });
}

/** The game after a start or a move. It also records that a new player has had their welcome. */
export function playedOf(context: Context, game: StoredGame): Played {
  return {
    ...keypadOf(context, game),
    newcomer: claimWelcome(context.services.store, context.actor.id),
  };
}

/** Finds the game whose More button was tapped. Each button under More checks who may use it. */
export function showOptions(context: Context, gameId: number): Board | Refusal {
  const game = openGame(context, gameId);
  return isRefusal(game) ? game : boardOf(context, game);
}
