import type { StoredGame } from '../store/games.js';
import { keypadOf } from './board.js';
import { commit } from './commit.js';
import type { Context } from './context.js';
import { endableGame } from './find-game.js';
import { afterMove } from './finish.js';
import type { Board } from './outcomes/board.js';
import type { Keypad } from './outcomes/keypad.js';
import { isRefusal, type Refusal } from './outcomes/refusal.js';
import { boardOf } from './view.js';

export function endAsGivenUp(context: Context, game: StoredGame): Keypad {
  return keypadOf(context, afterMove(context.services, game, 'given-up', context.actor.id));
}

/** Finds the game to ask "Give up?" about, and refuses anyone who may not end it. */
export function askToEnd(context: Context, gameId: number): Board | Refusal {
  const game = endableGame(context, gameId);
  return isRefusal(game) ? game : boardOf(context, game);
}

export function giveUp(context: Context, gameId?: number): Keypad | Refusal {
  return commit(context, () => {
    const game = endableGame(context, gameId);
    return isRefusal(game) ? game : endAsGivenUp(context, game);
  });
}
