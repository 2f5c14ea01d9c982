import { isOwn } from '../../../engine/riddle.js';
import { findGame } from '../../../store/games.js';
import { riddleOf } from '../../../store/riddles.js';
import { showFinished } from '../../board.js';
import { commit } from '../../commit.js';
import type { Context } from '../../context.js';
import { mayBeSharedIn } from '../../find-game.js';
import type { FinishedBoard } from '../../outcomes/board.js';
import { isRefusal, type Refusal } from '../../outcomes/refusal.js';
import { rowsMustWait, whyNoHelp } from './fair-play.js';
import type { RiddleSolution, SharedRiddle } from './outcomes.js';

/** Finds a finished riddle. If the player typed its rows, `guard` may refuse it. */
function finishedRiddle(
  context: Context,
  gameId: number,
  guard: typeof whyNoHelp,
): FinishedBoard | Refusal {
  const board = showFinished(context, gameId);
  if (isRefusal(board)) return board;
  if (board.clues.length === 0) return { refused: 'old-button' };
  const terms = riddleOf(context.services.store, gameId);
  return (isOwn(terms) && guard(context, terms)) || board;
}

export async function solveRiddle(
  context: Context,
  gameId: number,
): Promise<RiddleSolution | Refusal> {
  const board = finishedRiddle(context, gameId, whyNoHelp);
  if (isRefusal(board)) return board;
  const position = { shape: board.rules, rows: board.clues };
  const solution = await context.services.solver.solution(context.actor.id, position);
  if (solution.kind === 'busy') return { refused: 'busy' };
  return { board, steps: solution.steps, solved: solution.solved };
}

export function shareRiddle(context: Context, gameId: number): SharedRiddle | Refusal {
  return commit(context, (): SharedRiddle | Refusal => {
    const board = finishedRiddle(context, gameId, rowsMustWait);
    if (isRefusal(board)) return board;
    const game = findGame(context.services.store, gameId);
    if (!game || !mayBeSharedIn(context.place, game)) return { refused: 'old-button' };
    const { how, hinted } = board.ending;
    const outcome = how !== 'won' ? 'unsolved' : hinted.length > 0 ? 'helped' : 'solved';
    return { terms: riddleOf(context.services.store, gameId), player: context.actor.name, outcome };
  });
}
