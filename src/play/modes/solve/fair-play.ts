import type { OwnRows } from '../../../engine/riddle.js';
import { commit } from '../../commit.js';
import type { Context } from '../../context.js';
import type { CountsAsHint } from '../../outcomes/coach.js';
import { isRefusal, type Refusal } from '../../outcomes/refusal.js';
import { costOfHelp, recordHelp } from '../../outside-help.js';
import { helpMustWait } from '../../unaided.js';
import type { Solving } from './outcomes.js';
import { showSolve } from './play.js';

// A player could enter another game's scores, and so have the bot break that game's code. This file
// refuses such help, or counts it as a hint.

export function solveMustWait(context: Context): Refusal | undefined {
  return helpMustWait(context, 'solve-waits');
}

/** The bot chooses the guesses, so no row can have been copied from another game. */
const helpIn = ({ rules }: Solving): OwnRows => ({ shape: rules, clues: [] });

/** What the player has to agree to before they are shown the bot's guess, if anything. */
export function askAboutHint(context: Context, solving: Solving): CountsAsHint | undefined {
  return costOfHelp(context, helpIn(solving));
}

export function agreeToHint(
  context: Context,
  solveId: number,
  latestId: number,
): Solving | Refusal {
  return commit(context, () => {
    const solving = showSolve(context, solveId);
    if (!isRefusal(solving)) recordHelp(context, helpIn(solving), latestId);
    return solving;
  });
}
