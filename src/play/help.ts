import { LEVELS } from '../engine/rules.js';
import { type SymbolKind, symbolsOf } from '../engine/symbols.js';
import type { Context } from './context.js';
import { channelGame, privateGamesUnderWay } from './find-game.js';
import { levelOrDefault } from './new-game.js';
import { isRefusal } from './outcomes/refusal.js';

/**
 * What the pegs stand for in the channel's game, or else in the actor's latest private one, or else
 * in the game that `/start` would begin.
 */
export function symbolsInUse(context: Context): SymbolKind {
  const inChannel = channelGame(context);
  const game = inChannel && !isRefusal(inChannel) ? inChannel : privateGamesUnderWay(context)[0];
  return symbolsOf(game?.rules ?? LEVELS[levelOrDefault(context, undefined)]).kind;
}
