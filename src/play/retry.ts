import type { Code } from '../engine/code.js';
import { bareRows, scoreGuess } from '../engine/score.js';
import type { GradedRow } from '../solver/types.js';
import type { StoredGame } from '../store/games.js';
import type { Context } from './context.js';
import { readCode } from './guess.js';
import type { Retried, Retry } from './outcomes/coach.js';
import { isRefusal, type Refusal } from './outcomes/refusal.js';
import { positionAfter, reviewableGame } from './review.js';
import { actorAsViewer, viewOf } from './view.js';

function findPosition(
  context: Context,
  gameId: number,
  turn: number,
): { game: StoredGame; code: Code; retry: Retry } | Refusal {
  const game = reviewableGame(context, gameId);
  if (isRefusal(game)) return game;
  const view = viewOf(context.services, game, actorAsViewer(context));
  if (view.shows !== 'pegs' || !view.ending) return { refused: 'game-not-over' };
  if (turn >= view.rows.length) return { refused: 'old-button' };
  const retry = { gameId, rules: game.rules, rows: bareRows(view.rows.slice(0, turn)) };
  return { game, code: view.ending.code, retry };
}

export function openRetry(context: Context, gameId: number, turn: number): Retry | Refusal {
  const found = findPosition(context, gameId, turn);
  return isRefusal(found) ? found : found.retry;
}

/** Grades another guess in the place of a finished game's move. Nothing is stored. */
export async function gradeRetry(
  context: Context,
  gameId: number,
  turn: number,
  typed: string,
): Promise<Retried | Refusal> {
  const found = findPosition(context, gameId, turn);
  if (isRefusal(found)) return found;
  const { game, code, retry } = found;
  const guess = readCode(context.actor, typed, game.rules);
  if (isRefusal(guess)) return guess;
  const row = { guess, score: scoreGuess(code, guess) };
  const review = await context.services.solver.review(
    context.actor.id,
    positionAfter(game, [...retry.rows, row]),
  );
  if (review.kind === 'busy') return { refused: 'busy' };
  return { ...retry, row: { ...row, ...(review.rows[turn] as GradedRow) }, exact: review.exact };
}
