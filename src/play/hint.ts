import { MODES } from '../engine/modes.js';
import { bareRows } from '../engine/score.js';
import type { Busy, Position } from '../solver/types.js';
import type { StoredGame } from '../store/games.js';
import { hintedPlayers, recordHint, recordHintedGuess } from '../store/hints.js';
import { cluesOf } from './clues.js';
import { commit } from './commit.js';
import type { Context } from './context.js';
import { playableGame, privateGamesUnderWay } from './find-game.js';
import { findStep } from './hint-steps.js';
import { MODE_PLAY } from './modes/index.js';
import { whyNoHelpIn } from './modes/riddle/fair-play.js';
import type { Board } from './outcomes/board.js';
import type { Advice, Hint, HintAsked, HintCost } from './outcomes/coach.js';
import { isRefusal, type Refusal } from './outcomes/refusal.js';
import { boardOf } from './view.js';

/** When the actor last guessed in a game, or began it. For an onlooker that is 0. */
function lastPlayedAt({ actor }: Context, game: StoredGame): number {
  const began = game.starterId === actor.id || game.onlyPlayerId === actor.id ? game.startedAt : 0;
  return game.moves.findLast(({ playerId }) => playerId === actor.id)?.playedAt ?? began;
}

/** Of the channel's game and the actor's private ones, the one that they played last. */
function gameLastPlayed(context: Context): StoredGame | Refusal {
  const game = playableGame(context);
  const own = privateGamesUnderWay(context).filter(
    ({ mode }) => MODES[mode].codebreaker === 'players',
  );
  if (isRefusal(game)) return own[0] ?? game;
  const later = (each: StoredGame): boolean =>
    MODES[each.mode].hints && lastPlayedAt(context, each) > lastPlayedAt(context, game);
  return own.find(later) ?? game;
}

function hintableGame(context: Context, gameId?: number): StoredGame | Refusal {
  const game = gameId === undefined ? gameLastPlayed(context) : playableGame(context, gameId);
  if (isRefusal(game)) return game;
  return MODES[game.mode].hints ? (whyNoHelpIn(context, game) ?? game) : { refused: 'no-hints' };
}

/**
 * Checks that the player may take a hint, and says what it would cost. Only their first hint in a
 * game has a cost.
 */
export function askForHint(
  context: Context,
  gameId?: number,
): { board: Board; cost: HintCost | null } | Refusal {
  const game = hintableGame(context, gameId);
  if (isRefusal(game)) return game;
  const paid = hintedPlayers(context.services.store, game.id).includes(context.actor.id);
  return { board: boardOf(context, game), cost: paid ? null : MODE_PLAY[game.mode].hintCost(game) };
}

async function advise(
  context: Context,
  gameId: number,
  position: Position,
  asked: HintAsked,
): Promise<{ advice: Advice | Busy; remember?: () => void }> {
  const { services, actor } = context;
  switch (asked.kind) {
    case 'best':
      return { advice: await services.solver.bestGuess(actor.id, position) };
    case 'certain':
      return { advice: await services.solver.certainties(actor.id, position) };
    default:
      return findStep(context, gameId, position, asked);
  }
}

/**
 * Gives a hint. Its cost is stored only after the solver has answered, and before the hint is
 * shown.
 */
export async function takeHint(
  context: Context,
  gameId: number,
  asked: HintAsked,
): Promise<{ board: Board; hint: Hint } | Refusal> {
  const game = hintableGame(context, gameId);
  if (isRefusal(game)) return game;
  const { rules, moves } = game;
  const clues = cluesOf(context.services, game);
  const rows = [...clues, ...bareRows(moves)];
  const position = { shape: rules, rows, guessesLeft: rules.guesses - moves.length };
  const { advice, remember } = await advise(context, gameId, position, asked);
  if (advice.kind === 'busy') return { refused: 'busy' };

  const latest = hintableGame(context, gameId);
  if (isRefusal(latest)) return latest;
  // A team-mate played meanwhile, and nobody should pay for a hint that is out of date.
  if (latest.moves.length > moves.length) return takeHint(context, gameId, asked);
  return commit(context, () => {
    const stillOpen = hintableGame(context, gameId);
    if (isRefusal(stillOpen)) return stillOpen;
    const { store } = context.services;
    recordHint(store, gameId, context.actor.id);
    remember?.();
    if (advice.kind === 'suggestion') recordHintedGuess(store, gameId, moves.length, advice.guess);
    const hint = { gameId, rules, rows, fromClues: clues.length > 0, advice };
    return { board: boardOf(context, stillOpen), hint };
  });
}
