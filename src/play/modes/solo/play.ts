import { LEVELS, type Level, levelOf } from '../../../engine/rules.js';
import { suggestGuesses } from '../../../engine/typing/suggest.js';
import type { StoredGame } from '../../../store/games.js';
import { playedOf } from '../../board.js';
import { commit, commitOpening } from '../../commit.js';
import type { Context } from '../../context.js';
import { endAsGivenUp } from '../../give-up.js';
import { playTyped } from '../../guess.js';
import { beginGame, levelOrDefault } from '../../new-game.js';
import type { Keypad, Played } from '../../outcomes/keypad.js';
import { isRefusal, type Refusal } from '../../outcomes/refusal.js';
import { boardOf } from '../../view.js';
import { soloPlay } from './mode.js';
import type { SoloToReplace } from './outcomes.js';

function beginSolo(context: Context, level: Level | undefined): StoredGame {
  const rules = LEVELS[levelOrDefault(context, level)];
  return beginGame(context, { mode: 'solo', rules, onlyPlayerId: context.actor.id });
}

/** Resumes the player's open game or begins one, and plays `typed` in it. */
export function playSolo(
  context: Context,
  level: Level | undefined,
  typed?: string,
): Played | SoloToReplace | Refusal {
  return commitOpening(context, () => {
    const open = soloPlay.gameUnderWay(context);
    if (open && level && level !== levelOf(open.rules)) {
      return { board: boardOf(context, open), level };
    }
    const game = open ?? beginSolo(context, level);
    return typed === undefined ? playedOf(context, game) : playTyped(context, game, typed);
  });
}

/** Gives the open game up for a new one. Where `typed` is refused, the new game still begins. */
export function replaceSolo(
  context: Context,
  gameId: number,
  level: Level,
  typed?: string,
): { ended: Keypad; started: Played; mistyped?: Refusal } | Refusal {
  return commit(context, () => {
    const open = soloPlay.gameUnderWay(context);
    if (open?.id !== gameId) return { refused: 'solo-over' };
    const ended = endAsGivenUp(context, open);
    const game = beginSolo(context, level);
    const started = typed === undefined ? playedOf(context, game) : playTyped(context, game, typed);
    return isRefusal(started)
      ? { ended, started: playedOf(context, game), mistyped: started }
      : { ended, started };
  });
}

export function suggestForSolo(
  context: Context,
  level: Level | undefined,
  typed: string,
): string[] {
  const open = level ? undefined : soloPlay.gameUnderWay(context);
  const shape = open?.rules ?? LEVELS[levelOrDefault(context, level)];
  return suggestGuesses(typed, shape, context.actor.vocabulary);
}
