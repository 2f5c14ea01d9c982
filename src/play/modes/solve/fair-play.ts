import { type Rules, sameShape } from '../../../engine/rules.js';
import { openGamesOf, type StoredGame } from '../../../store/games.js';
import { hintedPlayers, recordHint } from '../../../store/hints.js';
import { commit } from '../../commit.js';
import type { Context } from '../../context.js';
import type { HintCost } from '../../outcomes/coach.js';
import { isRefusal, type Refusal } from '../../outcomes/refusal.js';
import { helpMustWait } from '../../unaided.js';
import { MODE_PLAY } from '../index.js';
import type { CountsAsHint, Solving } from './outcomes.js';
import { showSolve } from './play.js';

// Fed with the scores of another game, the bot's guesses would break that game's code.

export function solveMustWait(context: Context): Refusal | undefined {
  return helpMustWait(context, 'solve-waits');
}

const costOf = (game: StoredGame): HintCost | null => MODE_PLAY[game.mode].hintCost(game);

/** The player's open games on this board in which a hint would still cost points or a round. */
function gamesHelped({ services: { store }, actor }: Context, rules: Rules): StoredGame[] {
  return openGamesOf(store, actor.id).filter(
    (game) =>
      sameShape(game.rules, rules) &&
      (costOf(game) === 'points' || (costOf(game) === 'round' && game.soleId === actor.id)) &&
      !hintedPlayers(store, game.id).includes(actor.id),
  );
}

/** What the player has to agree to before they are shown the bot's guess, if anything. */
export function askAboutHint(context: Context, solving: Solving): CountsAsHint | undefined {
  const games = gamesHelped(context, solving.rules);
  const latest = games.at(-1);
  const count = games.filter((game) => costOf(game) === 'points').length;
  const inMatch = count < games.length;
  return latest && { solveId: solving.gameId, count, inMatch, latestId: latest.id };
}

/** Records a hint in the games that the player was asked about. A later one is asked about again. */
export function agreeToHint(
  context: Context,
  { solveId, latestId }: Pick<CountsAsHint, 'solveId' | 'latestId'>,
): Solving | Refusal {
  return commit(context, () => {
    const solving = showSolve(context, solveId);
    if (isRefusal(solving)) return solving;
    for (const { id } of gamesHelped(context, solving.rules)) {
      if (id <= latestId) recordHint(context.services.store, id, context.actor.id);
    }
    return solving;
  });
}
