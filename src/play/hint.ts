import { MODES } from '../engine/modes.js';
import { bareRows } from '../engine/score.js';
import type { StoredGame } from '../store/games.js';
import { hintedPlayers, recordHint, recordHintedGuess } from '../store/hints.js';
import { commit } from './commit.js';
import type { Context } from './context.js';
import { playableGame, privateGamesUnderWay } from './find-game.js';
import { MODE_PLAY } from './modes/index.js';
import type { Hint, HintCost, HintStep } from './outcomes/coach.js';
import type { Refusal } from './outcomes/refusal.js';
import { isRefusal } from './outcomes/refusal.js';

/** The channel's game, or else the private one that the actor last guessed in. */
function gameAtHand(context: Context): StoredGame | Refusal {
  const game = playableGame(context);
  if (!isRefusal(game)) return game;
  const guessed = ({ mode }: StoredGame): boolean => MODES[mode].codebreaker === 'players';
  return privateGamesUnderWay(context).find(guessed) ?? game;
}

function hintableGame(context: Context, gameId?: number): StoredGame | Refusal {
  const game = gameId === undefined ? gameAtHand(context) : playableGame(context, gameId);
  return !isRefusal(game) && !MODES[game.mode].hints ? { refused: 'no-hints' } : game;
}

/** Whether the player may take a hint, and what they still have to forfeit by it. */
export function askForHint(
  context: Context,
  gameId?: number,
): { gameId: number; cost: HintCost | null } | Refusal {
  const game = hintableGame(context, gameId);
  if (isRefusal(game)) return game;
  const paid = hintedPlayers(context.services.store, game.id).includes(context.actor.id);
  return { gameId: game.id, cost: paid ? null : MODE_PLAY[game.mode].hintCost(game) };
}

/** The forfeit is committed only once there is a hint to give, and before it is given. */
export async function takeHint(
  context: Context,
  gameId: number,
  step: HintStep,
): Promise<Hint | Refusal> {
  const game = hintableGame(context, gameId);
  if (isRefusal(game)) return game;
  const { rules, moves } = game;
  const rows = bareRows(moves);
  const position = { shape: rules, rows, guessesLeft: rules.guesses - rows.length };
  const certainties = await context.services.solver.certainties(context.actor.id, position);
  if (certainties.kind === 'busy') return { refused: 'busy' };
  const best =
    step === 3 ? await context.services.solver.bestGuess(context.actor.id, position) : null;
  if (best?.kind === 'busy') return { refused: 'busy' };

  const latest = hintableGame(context, gameId);
  if (isRefusal(latest)) return latest;
  // A team-mate played meanwhile, and nobody should pay for a hint that is out of date.
  if (latest.moves.length > rows.length) return takeHint(context, gameId, step);
  return commit(context, () => {
    const stillOpen = hintableGame(context, gameId);
    if (isRefusal(stillOpen)) return stillOpen;
    recordHint(context.services.store, gameId, context.actor.id);
    if (best) recordHintedGuess(context.services.store, gameId, rows.length, best.guess);
    return { gameId, rules, rowsPlayed: rows.length, step, certainties, best };
  });
}
