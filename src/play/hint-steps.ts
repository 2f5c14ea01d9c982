import type { Busy, Position } from '../solver/types.js';
import { type HintProgress, hintProgress, saveHintProgress } from '../store/hints.js';
import type { Context } from './context.js';
import type { Fact, HintAsked, StepAdvice } from './outcomes/coach.js';

interface ShownStep {
  /** How many rows the board had. */
  readonly rows: number;
  readonly facts: readonly Fact[];
}

type Progress = HintProgress<ShownStep>;

/**
 * Whether to advance to the next step. A button from before the latest row or step does not
 * advance, so a stale tap cannot skip a step.
 */
function advances({ steps, rowsHinted }: Progress, rows: number, asked: HintAsked): boolean {
  if (asked.kind !== 'next' || rowsHinted !== rows) return false;
  return !asked.from || (asked.from.rows === rows && asked.from.steps === steps.length);
}

/**
 * Finds the hint step to show. Call `remember` in the transaction that gives the hint, to store it.
 */
export async function findStep(
  { services: { store, solver }, actor }: Context,
  gameId: number,
  position: Position,
  asked: HintAsked,
): Promise<{ advice: StepAdvice | Busy; remember?: () => void }> {
  const rows = position.rows.length;
  const progress = hintProgress<ShownStep>(store, gameId, actor.id);
  const isNew = advances(progress, rows, asked);
  const isRepeat = !isNew && progress.steps.at(-1)?.rows === rows;
  const earlier = isRepeat ? progress.steps.slice(0, -1) : progress.steps;
  const shown = earlier.flatMap(({ facts }) => facts);
  const deduced = await solver.deduce(actor.id, position, shown);
  if (deduced.kind === 'busy') return { advice: deduced };

  const argued = isNew || isRepeat;
  const facts = argued && deduced.deduction?.facts;
  const steps = facts ? [...earlier, { rows, facts }] : earlier;
  return {
    advice: { ...deduced, shown, stepsSeen: steps.length, argued },
    remember() {
      // Where another tap has overtaken this one, what that tap stored is further on.
      if (hintProgress(store, gameId, actor.id).steps.length !== progress.steps.length) return;
      saveHintProgress(store, gameId, actor.id, { steps, rowsHinted: rows });
    },
  };
}
