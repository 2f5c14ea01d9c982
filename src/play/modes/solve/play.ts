import type { Code } from '../../../engine/code.js';
import { LEVELS, type Level, levelOf, sameShape } from '../../../engine/rules.js';
import { fits, type Score, scoreCanExist, scoreGuess } from '../../../engine/score.js';
import { DEFAULT_STRATEGY } from '../../../solver/types.js';
import { deleteGame, insertMove, type StoredGame, takeBackMoves } from '../../../store/games.js';
import { saveSolve } from '../../../store/solves.js';
import { commit } from '../../commit.js';
import type { Context } from '../../context.js';
import { finishGame } from '../../finish.js';
import { readCode } from '../../guess.js';
import { beginGame, levelOrDefault } from '../../new-game.js';
import type { Board } from '../../outcomes/board.js';
import { isRefusal, type Refusal } from '../../outcomes/refusal.js';
import { boardOf } from '../../view.js';
import type { Misscored, Replacing, SolveDetails, Solving } from './outcomes.js';
import { type OpenSolve, openSolve, solvingOf } from './state.js';

const UNSCORED = { black: null, white: null } as const;

function levelToSolve(context: Context, level: Level | undefined): Level {
  const open = openSolve(context);
  const underWay = isRefusal(open) ? null : levelOf(open.game.rules);
  return level ?? underWay ?? levelOrDefault(context, undefined);
}

function findNamed(names: readonly string[], typed: string | undefined): string | undefined {
  return names.find((name) => name.toLowerCase() === typed?.trim().toLowerCase());
}

/** Enter picks the first suggestion, so a name typed in full comes before those that contain it. */
export function suggestStrategies(
  context: Context,
  level: Level | undefined,
  typed: string,
): string[] {
  const known = context.services.solver.strategiesFor(LEVELS[levelToSolve(context, level)]);
  const named = findNamed(known, typed);
  const alike = known.filter((name) => name.toLowerCase().includes(typed.trim().toLowerCase()));
  return named ? [...new Set([named, ...alike])] : alike;
}

/**
 * The strategy is not checked here, because `openSolve` uses the default for one that is not
 * loaded.
 */
function startSolve(context: Context, level: Level, strategy: string): Solving | Refusal {
  const playerId = context.actor.id;
  const game = beginGame(context, { mode: 'solve', rules: LEVELS[level], onlyPlayerId: playerId });
  const solve = { playerId, gameId: game.id, strategy, step: 0, guess: null, ...UNSCORED };
  saveSolve(context.services.store, solve);
  return showSolve(context, game.id);
}

/** Carries on with the player's open game. For another level or strategy, they are asked first. */
export function beginSolve(
  context: Context,
  asked?: Level,
  typed?: string,
): Solving | Replacing | Refusal {
  return commit(context, (): Solving | Replacing | Refusal => {
    const level = levelToSolve(context, asked);
    const known = context.services.solver.strategiesFor(LEVELS[level]);
    const named = findNamed(known, typed);
    if (typed !== undefined && !named) return { refused: 'unknown-strategy', typed, known };

    const strategy = named ?? DEFAULT_STRATEGY;
    const open = openSolve(context);
    if (isRefusal(open)) return startSolve(context, level, strategy);
    const sameStrategy = named === undefined || named === open.solve.strategy;
    if (sameStrategy && sameShape(open.game.rules, LEVELS[level])) return solvingOf(open);
    return { replaces: open.game.id, level, strategy };
  });
}

/**
 * Opens `/solve` from a button. The button may be old, so its level and strategy apply only where
 * the player has no open game.
 */
export function resumeSolve(
  context: Context,
  level: Level | null,
  strategy = DEFAULT_STRATEGY,
): Solving | Refusal {
  return commit(context, () => {
    const open = openSolve(context);
    if (!isRefusal(open)) return solvingOf(open);
    return startSolve(context, levelOrDefault(context, level ?? undefined), strategy);
  });
}

/** Only the game that the player was asked about is discarded. Any other open one is shown. */
export function replaceSolve(
  context: Context,
  { replaces, level, strategy }: Replacing,
): Solving | Refusal {
  return commit(context, () => {
    const open = openSolve(context);
    if (!isRefusal(open)) {
      if (open.game.id !== replaces) return solvingOf(open);
      deleteGame(context.services.store, replaces);
    }
    return startSolve(context, level, strategy);
  });
}

/** The game is discarded: the bot never learnt the code, so there is no ending to show. */
export function endSolve(context: Context, gameId: number): 'ended' | Refusal {
  return commit(context, () => {
    const open = openSolve(context, gameId);
    if (isRefusal(open)) return open;
    deleteGame(context.services.store, gameId);
    return 'ended' as const;
  });
}

export function showSolve(context: Context, gameId: number): Solving | Refusal {
  const open = openSolve(context, gameId);
  return isRefusal(open) ? open : solvingOf(open);
}

/**
 * Runs `work` if the tapped message showed the game's current step. Otherwise it changes nothing,
 * and returns the game as it stands.
 */
function atStep<Outcome>(
  context: Context,
  gameId: number,
  step: number,
  work: (open: OpenSolve) => Outcome | Refusal,
): Outcome | Solving | Refusal {
  return commit(context, () => {
    const open = openSolve(context, gameId);
    if (isRefusal(open)) return open;
    return open.solve.step === step ? work(open) : solvingOf(open);
  });
}

function nextStep(
  context: Context,
  open: OpenSolve,
  game: StoredGame,
  guess: Code | null,
): Solving {
  const solve = { ...open.solve, ...UNSCORED, step: open.solve.step + 1, guess };
  return solvingOf({ game, solve: saveSolve(context.services.store, solve) });
}

/**
 * Records the count of black keys, of white keys or both. The row is played once both are known.
 */
export function enterScore(
  context: Context,
  gameId: number,
  step: number,
  entered: Partial<Score>,
): Solving | Board | Refusal {
  return atStep(context, gameId, step, (open): Solving | Board | Refusal => {
    const { game, solve } = open;
    const { guess } = solve;
    if (guess === null) return solvingOf(open);
    const { pegs } = game.rules;
    const black = entered.black ?? solve.black;
    const white = entered.black === pegs ? 0 : (entered.white ?? solve.white);
    if (black === null || white === null) {
      return solvingOf({
        game,
        solve: saveSolve(context.services.store, { ...solve, black, white }),
      });
    }
    const score = { black, white };
    if (!scoreCanExist(pegs, score))
      return { refused: 'impossible-score', score, shape: game.rules };

    const moved = insertMove(context.services.store, game, {
      guess,
      score,
      playerId: null,
      playedAt: context.services.clock(),
    });
    const broken = black === pegs && game.moves.every((row) => fits(guess, row));
    if (!broken) return nextStep(context, open, moved, null);
    const won = finishGame(context.services, { ...moved, code: guess }, 'won');
    const details: SolveDetails = { strategy: solve.strategy };
    return { ...boardOf(context, won), details };
  });
}

/** Takes back a row and all after it, and asks for that row's score again. */
export function goBack(
  context: Context,
  gameId: number,
  step: number,
  row: number,
): Solving | Refusal {
  return atStep(context, gameId, step, (open) => {
    const guess = open.game.moves[row]?.guess ?? open.solve.guess;
    return nextStep(context, open, takeBackMoves(context.services.store, open.game, row), guess);
  });
}

/** Finds the rows that the player scored wrongly, given their code. The code is not stored. */
export function checkScores(context: Context, gameId: number, typed: string): Misscored | Refusal {
  const solving = showSolve(context, gameId);
  if (isRefusal(solving)) return solving;
  const code = readCode(context.actor, typed, solving.rules);
  if (isRefusal(code)) return code;
  const rows = solving.rows
    .map((row, index) => ({ ...row, index, right: scoreGuess(code, row.guess) }))
    .filter((row) => !fits(code, row));
  return { solving, code, rows };
}
