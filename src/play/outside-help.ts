import { isOwn, type OwnRows } from '../engine/riddle.js';
import { type Row, sameScore } from '../engine/score.js';
import { openGamesOf, openGamesWithGuess, type StoredGame } from '../store/games.js';
import { hintedPlayers, recordHint } from '../store/hints.js';
import { riddleOf } from '../store/riddles.js';
import type { Context } from './context.js';
import { MODE_PLAY } from './modes/index.js';
import type { CountsAsHint, HintCost } from './outcomes/coach.js';

// `/solve` and a player's own rows could break the code of another game, so they count as a hint in
// that game. Both kinds of help are passed as `OwnRows`, which for `/solve` has no clues.

const costOf = (game: StoredGame): HintCost | null => MODE_PLAY[game.mode].hintCost(game);

/**
 * Whether typed rows were copied from a game. Two rows must match, or one if the game has no other,
 * because a single match may be chance.
 */
function isCopiedFrom(theirs: readonly Row[], { clues }: OwnRows): boolean {
  const shared = theirs.filter(({ guess, score }) =>
    clues.some((clue) => clue.guess === guess && sameScore(clue.score, score)),
  );
  return shared.length > 0 && shared.length >= Math.min(2, theirs.length);
}

function isHelped({ services, actor }: Context, game: StoredGame, help: OwnRows): boolean {
  // Advice for a board with more or fewer colours serves nearly as well, so only the pegs count.
  if (game.rules.pegs !== help.shape.pegs) return false;
  const cost = costOf(game);
  if (cost !== 'unhelped')
    return cost === 'points' || (cost === 'round' && game.onlyPlayerId === actor.id);
  const riddle = riddleOf(services.store, game.id);
  return !isOwn(riddle) && isCopiedFrom(riddle.clues, help);
}

/** The open games in which a hint would still cost the player something, oldest first. */
function gamesHelped(context: Context, help: OwnRows): StoredGame[] {
  const { services, actor, place } = context;
  const guesses = help.clues.map(({ guess }) => guess);
  // An onlooker could copy a channel's board, and join in with the winning guess.
  const watched = openGamesWithGuess(services.store, actor.id, place.serverId, guesses).filter(
    (game) => isCopiedFrom(game.moves, help),
  );
  const games = [...openGamesOf(services.store, actor.id), ...watched];
  return [...new Map(games.map((game) => [game.id, game])).values()]
    .filter((game) => isHelped(context, game, help))
    .filter(({ id }) => !hintedPlayers(services.store, id).includes(actor.id))
    .sort((a, b) => a.id - b.id);
}

/** What the player has to agree to before they are given this help, if anything. */
export function costOfHelp(context: Context, help: OwnRows): CountsAsHint | undefined {
  const games = gamesHelped(context, help);
  const latest = games.at(-1);
  return latest && { costs: games.flatMap((game) => costOf(game) ?? []), latestId: latest.id };
}

/**
 * Records a hint in the games that the player agreed to, which are those up to `latestId`. For a
 * newer game they will be asked again.
 */
export function recordHelp(context: Context, help: OwnRows, latestId: number): void {
  for (const { id } of gamesHelped(context, help)) {
    if (id <= latestId) recordHint(context.services.store, id, context.actor.id);
  }
}
