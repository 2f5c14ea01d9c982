import { countCandidates } from '../../../engine/candidates.js';
import { bareRows, fits } from '../../../engine/score.js';
import { DEFAULT_STRATEGY } from '../../../solver/types.js';
import { findGame, type StoredGame } from '../../../store/games.js';
import { findSolve, type Solve, saveSolve } from '../../../store/solves.js';
import type { Context } from '../../context.js';
import { isRefusal, type Refusal } from '../../outcomes/refusal.js';
import type { Solving } from './outcomes.js';

export interface OpenSolve {
  readonly game: StoredGame;
  readonly solve: Solve;
}

/** The player's open `/solve`, which must be the game that a button names. */
export function openSolve(context: Context, gameId?: number): OpenSolve | Refusal {
  const solve = findSolve(context.services.store, context.actor.id);
  const game = solve && findGame(context.services.store, solve.gameId);
  if (!game || game.id !== (gameId ?? game.id)) return { refused: 'solve-over' };
  const loaded = context.services.solver.strategiesFor(game.rules).includes(solve.strategy);
  return { game, solve: loaded ? solve : { ...solve, strategy: DEFAULT_STRATEGY } };
}

export function solvingOf({ game, solve }: OpenSolve): Solving {
  const { guess, black, white } = solve;
  const rows = bareRows(game.moves);
  const state: Solving['state'] =
    guess === null
      ? { kind: 'waiting' }
      : {
          kind: 'suggestion',
          guess,
          remaining: countCandidates(game.rules, rows),
          probe: !rows.every((row) => fits(guess, row)),
          black,
          white,
        };
  return {
    gameId: game.id,
    step: solve.step,
    rules: game.rules,
    strategy: solve.strategy,
    rows,
    state,
  };
}

/**
 * Has the solver find the next guess, or the rows that conflict. The scores are stored already, so
 * after a busy queue or a restart this can simply be asked again.
 */
export async function findNextGuess(
  context: Context,
  solving: Solving,
): Promise<Solving | Refusal> {
  if (solving.state.kind !== 'waiting') return solving;
  const position = { shape: solving.rules, rows: solving.rows };
  const answer = await context.services.solver.nextGuess(
    context.actor.id,
    position,
    solving.strategy,
  );

  const latest = context.services.store.transact((): Solving | Refusal => {
    const open = openSolve(context, solving.gameId);
    if (isRefusal(open)) return open;
    const unchanged = open.solve.step === solving.step && open.solve.guess === null;
    if (!unchanged || answer.kind === 'busy') return solvingOf(open);
    if (answer.kind === 'conflict') return { ...solving, state: answer };
    return solvingOf({
      ...open,
      solve: saveSolve(context.services.store, { ...open.solve, guess: answer.guess }),
    });
  });
  return isRefusal(latest) || latest.step === solving.step
    ? latest
    : findNextGuess(context, latest);
}
