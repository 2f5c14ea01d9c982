import { makerPoints } from '../../../engine/points.js';
import { insertRound, matchPoints, roundPoints } from '../../../store/challenges.js';
import type { StoredGame } from '../../../store/games.js';
import { hintedPlayers } from '../../../store/hints.js';
import type { Services } from '../../context.js';
import { nameIn } from '../../names.js';
import { outcomeFor } from '../../rankings/result.js';
import { fairPlay } from '../fair.js';
import type { ModePlay } from '../mode-play.js';
import type { ChallengeDetails, RoundResult } from './outcomes.js';

function recordRound({ store }: Services, game: StoredGame): void {
  const { id: gameId, serverId, makerId, onlyPlayerId: opponentId } = game;
  if (serverId === null || opponentId === null || game.unranked) return;
  // If the maker ends the game, the code counts as broken. Otherwise they could void a round that
  // the opponent was about to win.
  const byMaker = game.ending === 'given-up' && makerId !== null && game.endedBy === makerId;
  if (!byMaker && outcomeFor(game, opponentId, opponentId) === 'void') return;
  const broken =
    (byMaker || game.ending === 'won') && !hintedPlayers(store, gameId).includes(opponentId);
  const points = makerPoints(game.rules.guesses, broken ? game.moves.length : null);
  insertRound(store, { gameId, serverId, makerId, opponentId, points });
}

function roundOf({ store }: Services, game: StoredGame): RoundResult | null {
  const { id: gameId, serverId, makerId: maker, onlyPlayerId: opponent } = game;
  const points = roundPoints(store, gameId);
  if (points === null && opponent === null) return null;
  if (serverId === null || maker === null || opponent === null) return { points, totals: null };
  const totals = {
    maker: matchPoints(store, { serverId, makerId: maker, opponentId: opponent }),
    opponent: matchPoints(store, { serverId, makerId: opponent, opponentId: maker }),
  };
  return { points, totals };
}

/** A player sets the code, for the channel or for a named opponent. */
export const challengePlay: ModePlay<ChallengeDetails> = {
  ...fairPlay,
  // Giving up loses even before a guess. Otherwise an opponent could accept a round and leave it
  // for free.
  loserOnGivingUp: (game) => game.onlyPlayerId,
  hintCost: (game) => (game.onlyPlayerId === null ? null : 'round'),
  recordEnd: recordRound,
  detailsFor: (services, game, viewer) => ({
    maker: nameIn(services, game, viewer, game.makerId),
    round: game.ending && roundOf(services, game),
  }),
};
