import type { Game } from './game.js';
import { levelOf, pointsFor, pointsForSharedCode } from './rules.js';

/** Who loses a game by giving it up themselves. */
function loserOf({ mode, onlyPlayer, starter, moves, race }: Game): string | null {
  if (mode === 'challenge' || mode === 'daily' || mode === 'riddle') return onlyPlayer;
  return moves.length === 0 || race?.ending === 'void' ? null : starter;
}

function outcomeFor(game: Game, player: string): string {
  if (game.ending === 'given-up') {
    return player === loserOf(game) && player === game.endedBy ? 'lost' : 'void';
  }
  return game.moves.some((move) => move.player === player) ? String(game.ending) : 'void';
}

function sharesOf({ mode, ending, rules, moves, onlyPlayer }: Game): Map<string | null, number> {
  const level = ending === 'won' && levelOf(rules);
  if (!level) return new Map();
  if (mode === 'fair' || mode === 'solo') return pointsFor(level, moves);
  const times = mode === 'daily' ? 2 : Number(mode === 'race');
  return new Map([[onlyPlayer, times * pointsForSharedCode(level, moves.length)]]);
}

/** What a game that has just ended means for everyone in it. */
export function resultsOf(game: Game, hinted: Set<string>): Pick<Game, 'results' | 'roundPoints'> {
  const { mode, ending, rules, moves, starter, onlyPlayer } = game;
  const shares = sharesOf(game);
  const results = [
    ...new Set([starter, onlyPlayer, ...moves.map(({ player }) => player), ...hinted]),
  ]
    .filter((player) => player !== null)
    .map((player) => ({
      player,
      outcome: outcomeFor(game, player),
      hinted: hinted.has(player),
      points: hinted.has(player) ? 0 : (shares.get(player) ?? 0),
    }));
  if (mode !== 'challenge' || !onlyPlayer) return { results };
  const makerGaveUp = ending === 'given-up' && starter !== null && game.endedBy === starter;
  if (!makerGaveUp && outcomeFor(game, onlyPlayer) === 'void') return { results };
  const isBroken = (ending === 'won' || makerGaveUp) && !hinted.has(onlyPlayer);
  return { results, roundPoints: isBroken ? moves.length : rules.guesses + 1 };
}
