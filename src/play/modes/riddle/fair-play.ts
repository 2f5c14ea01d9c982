import { isOwn, type OwnRows } from '../../../engine/riddle.js';
import { type Row, sameScore } from '../../../engine/score.js';
import { openGamesOf, openGamesWithGuess, type StoredGame } from '../../../store/games.js';
import { hintedPlayers, recordHint } from '../../../store/hints.js';
import { riddleOf } from '../../../store/riddles.js';
import { ownRowsOf } from '../../clues.js';
import { commit } from '../../commit.js';
import type { Context } from '../../context.js';
import type { HintCost } from '../../outcomes/coach.js';
import type { Refusal } from '../../outcomes/refusal.js';
import { helpMustWait } from '../../unaided.js';
import { MODE_PLAY } from '../index.js';

// Rows copied from another game would have the bot break that game's code.

const costOf = (game: StoredGame): HintCost | null => MODE_PLAY[game.mode].hintCost(game);

/** One row in common may be chance, unless the game has no other. */
function isCopiedFrom(theirs: readonly Row[], { clues }: OwnRows): boolean {
  const shared = theirs.filter(({ guess, score }) =>
    clues.some((clue) => clue.guess === guess && sameScore(clue.score, score)),
  );
  return shared.length > 0 && shared.length >= Math.min(2, theirs.length);
}

function isHelped(
  { services: { store }, actor }: Context,
  game: StoredGame,
  own: OwnRows,
): boolean {
  // The board can be changed with a tap, so one with other colours gives the same help.
  if (game.rules.pegs !== own.shape.pegs) return false;
  const cost = costOf(game);
  if (cost !== 'unhelped')
    return cost === 'points' || (cost === 'round' && game.soleId === actor.id);
  const riddle = riddleOf(store, game.id);
  return !isOwn(riddle) && isCopiedFrom(riddle.clues, own);
}

/** The open games in which a hint would still cost the player something, oldest first. */
function gamesHelped(context: Context, own: OwnRows): StoredGame[] {
  const { services, actor, place } = context;
  const guesses = own.clues.map(({ guess }) => guess);
  // An onlooker could copy a channel's board, and join in with the winning guess.
  const watched = openGamesWithGuess(services.store, actor.id, place.serverId, guesses).filter(
    (game) => isCopiedFrom(game.moves, own),
  );
  const games = [...openGamesOf(services.store, actor.id), ...watched];
  return [...new Map(games.map((game) => [game.id, game])).values()]
    .filter((game) => isHelped(context, game, own))
    .filter(({ id }) => !hintedPlayers(services.store, id).includes(actor.id))
    .sort((a, b) => a.id - b.id);
}

export function rowsMustWait(context: Context): Refusal | undefined {
  return helpMustWait(context, 'rows-wait');
}

function askAboutHint(context: Context, own: OwnRows): Refusal | undefined {
  const games = gamesHelped(context, own);
  const latest = games.at(-1);
  const costs = games.flatMap((game) => costOf(game) ?? []);
  return latest && { refused: 'rows-as-hint', own, costs, latestId: latest.id };
}

/** Why the player may not be told anything about these rows yet, if they may not. */
export function whyNoHelp(context: Context, own: OwnRows): Refusal | undefined {
  return rowsMustWait(context) ?? askAboutHint(context, own);
}

/** As `whyNoHelp`, for a game that may have been made of a player's own rows. */
export function whyNoHelpIn(context: Context, game: StoredGame): Refusal | undefined {
  const own = ownRowsOf(context.services, game);
  return own && whyNoHelp(context, own);
}

/** Records a hint in the games that the player was asked about. A later one is asked about again. */
export function agreeToHint(context: Context, own: OwnRows, latestId: number): OwnRows | Refusal {
  return commit(context, () => {
    const waits = rowsMustWait(context);
    if (waits) return waits;
    for (const { id } of gamesHelped(context, own)) {
      if (id <= latestId) recordHint(context.services.store, id, context.actor.id);
    }
    return own;
  });
}
