import { drawCandidate } from '../engine/candidates.js';
import type { Ending } from '../engine/game.js';
import { DAILY_CAP, pointsForWin } from '../engine/points.js';
import { categoryOf } from '../engine/standing.js';
import { closeGame, type StoredGame } from '../store/games.js';
import { hintedPlayers } from '../store/hints.js';
import { insertResult, type Result } from '../store/results.js';
import { serverSettings } from '../store/servers.js';
import type { Services } from './context.js';
import { MODE_PLAY } from './modes/index.js';
import { creditPoints } from './rankings/credit.js';
import { outcomeFor } from './rankings/result.js';

/**
 * Ends the game if a move or giving up brought an `ending`. In a contest, such as a race, it only
 * records the move, because all its games end together.
 */
export function afterMove(
  services: Services,
  game: StoredGame,
  ending: Ending | null,
  endedBy: string | null = null,
): StoredGame {
  const { contest } = MODE_PLAY[game.mode];
  contest?.recordMove(services, game, ending);
  return ending && !contest ? finishGame(services, game, ending, endedBy) : game;
}

/** Ends a game, and stores what it means for everyone in it. `endedBy` is who gave up. */
export function finishGame(
  services: Services,
  open: StoredGame,
  ending: Ending,
  endedBy: string | null = null,
): StoredGame {
  const code = open.code ?? drawCandidate(open.rules, open.moves, services.random);
  const game: StoredGame = { ...open, ending, code, endedBy };
  recordResults(services, game);
  MODE_PLAY[game.mode].recordEnd(services, game);
  closeGame(services.store, game, services.clock());
  return game;
}

function recordResults(services: Services, game: StoredGame): void {
  const { store } = services;
  const mode = MODE_PLAY[game.mode];
  const category = categoryOf(game.mode, game.rules);
  const isPaid = game.ending === 'won' && !game.unranked;
  const shares = isPaid ? pointsForWin<string | null>(game) : undefined;
  const hinted = hintedPlayers(store, game.id);
  const shared = {
    endedAt: services.clock(),
    gameId: game.id,
    serverId: game.serverId,
    season: serverSettings(store, game.serverId).season,
    day: mode.dayOfResult(services, game),
    category,
    guesses: game.moves.length,
    cap: DAILY_CAP,
  };
  const guessers = game.moves.map((move) => move.playerId);
  for (const playerId of new Set([
    ...guessers,
    ...hinted,
    game.starterId,
    game.makerId,
    game.onlyPlayerId,
  ])) {
    if (playerId === null) continue;
    const tookHint = hinted.includes(playerId);
    const result: Result = {
      ...shared,
      playerId,
      outcome: outcomeFor(game, playerId, mode.loserOnGivingUp(game, services)),
      hinted: tookHint ? 1 : 0,
      points: tookHint ? 0 : (shares?.get(playerId) ?? 0),
      gain: 0,
      voided: 0,
    };
    insertResult(store, result);
    creditPoints(store, result);
  }
}
