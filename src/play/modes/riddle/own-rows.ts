import { countCandidates } from '../../../engine/candidates.js';
import { isPlayable, type OwnRows } from '../../../engine/riddle.js';
import type { Shape } from '../../../engine/rules.js';
import { readRows } from '../../../engine/typing/rows/read-rows.js';
import type { Fact } from '../../../solver/coach/deductions/types.js';
import { type Busy, DEFAULT_STRATEGY, type Position } from '../../../solver/types.js';
import type { Context } from '../../context.js';
import type { Refusal } from '../../outcomes/refusal.js';
import { rowsMustWait, whyNoHelp } from './fair-play.js';
import type { RowsAdvice, RowsAsked, RowsExamined } from './outcomes.js';

// Nothing here is stored: the buttons hold the rows, until the player takes them as a riddle.

/**
 * Reads typed rows as rows of `board`. If they do not suit it and `isBoardFixed` is false, a board
 * that they do suit is chosen.
 */
export function enterRows(
  context: Context,
  typed: string,
  board: Shape | null,
  isBoardFixed: boolean,
): OwnRows | Refusal {
  const waits = rowsMustWait(context);
  if (waits) return waits;
  const { vocabulary } = context.actor;
  const onBoard = readRows(typed, board, vocabulary);
  const reading =
    'kind' in onBoard && board && !isBoardFixed ? readRows(typed, null, vocabulary) : onBoard;
  return 'kind' in reading ? { refused: 'bad-rows', fault: reading } : reading;
}

/**
 * Finds the step with the wanted index. The earlier steps are deduced again, because a button's id
 * has no room for their facts.
 */
async function deduceStep(
  { services: { solver }, actor }: Context,
  position: Position,
  wanted: number,
): Promise<RowsAdvice | Busy> {
  const shown: Fact[] = [];
  for (let step = 0; ; step++) {
    const deduced = await solver.deduce(actor.id, position, [...shown]);
    if (deduced.kind === 'busy') return deduced;
    if (step === wanted || !deduced.deduction || !deduced.more) return { ...deduced, step, shown };
    shown.push(...deduced.deduction.facts);
  }
}

async function advise(
  context: Context,
  position: Position,
  remaining: number,
  asked: RowsAsked,
): Promise<RowsAdvice | Busy | null> {
  const { services, actor } = context;
  // Where no code fits, the solver names the rows that conflict in place of a guess.
  if (remaining === 0) return services.solver.nextGuess(actor.id, position, DEFAULT_STRATEGY);
  if (remaining === 1 || asked === 'count') return null;
  return asked === 'best'
    ? services.solver.bestGuess(actor.id, position)
    : deduceStep(context, position, asked);
}

/**
 * Counts the codes that fit the rows, and gives the advice that was asked for. If only one fits,
 * there is no advice, since it would give the answer away.
 */
export async function examineRows(
  context: Context,
  own: OwnRows,
  asked: RowsAsked,
): Promise<RowsExamined | Refusal> {
  if (!isPlayable(own)) return { refused: 'old-button' };
  const refusal = whyNoHelp(context, own);
  if (refusal) return refusal;
  const remaining = countCandidates(own.shape, own.clues);
  const advice = await advise(context, { shape: own.shape, rows: own.clues }, remaining, asked);
  return advice?.kind === 'busy' ? { refused: 'busy' } : { own, remaining, advice };
}
