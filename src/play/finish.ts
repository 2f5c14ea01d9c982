import { dayOf } from '../engine/calendar.js';
import { drawCandidate } from '../engine/candidates.js';
import type { Ending } from '../engine/game.js';
import { makerPoints, shareWin } from '../engine/points.js';
import { categoryOf, rankedLevel } from '../engine/standing.js';
import { insertRound } from '../store/challenges.js';
import { dayOfTry, serversEntered } from '../store/dailies.js';
import { closeGame, type StoredGame } from '../store/games.js';
import { hintedPlayers } from '../store/hints.js';
import { insertResult, type Result } from '../store/results.js';
import { serverSettings } from '../store/servers.js';
import { creditDaily, creditPoints } from './rankings/credit.js';
import type { Seat } from './seat.js';

/** Ends a game, and stores what it means for everyone in it. */
export function finishGame(seat: Seat, open: StoredGame, ending: Ending): StoredGame {
  const game: StoredGame = {
    ...open,
    ending,
    code: open.code ?? drawCandidate(open.rules, open.moves, seat.random),
    endedBy: ending === 'given-up' ? seat.playerId : null,
  };
  recordResults(seat, game);
  if (game.mode === 'challenge') recordRound(seat, game);
  if (game.mode === 'daily') {
    const day = dayOfTry(seat.store, game.id);
    for (const serverId of serversEntered(seat.store, seat.playerId, day)) {
      creditDaily(seat, serverId, day, game);
    }
  }
  closeGame(seat.store, game, seat.clock());
  return game;
}

function recordResults({ store, clock }: Seat, game: StoredGame): void {
  const { zone, season } = serverSettings(store, game.serverId);
  const endedAt = clock();
  const category = categoryOf(game.mode, game.rules);
  const level = rankedLevel(category);
  const shares = level && game.ending === 'won' ? shareWin(level, game.moves) : undefined;
  const hinted = hintedPlayers(store, game.id);
  const day = game.mode === 'daily' ? dayOfTry(store, game.id) : dayOf(endedAt, zone);

  for (const playerId of new Set([
    ...game.moves.map((m) => m.playerId),
    game.starterId,
    game.soleId,
  ])) {
    if (playerId === null) continue;
    const tookHint = hinted.includes(playerId);
    const result: Result = {
      playerId,
      endedAt,
      gameId: game.id,
      serverId: game.serverId,
      season,
      day,
      category,
      outcome: outcomeFor(game, playerId),
      guesses: game.moves.length,
      hinted: tookHint ? 1 : 0,
      points: tookHint ? 0 : (shares?.get(playerId) ?? 0),
      gain: 0,
    };
    insertResult(store, { ...result, gain: creditPoints(store, result) });
  }
}

/** A game given up is a loss only for its own codebreaker, and only by their own choice. */
function outcomeFor(game: StoredGame, playerId: string): Result['outcome'] {
  if (game.ending === 'given-up') {
    const breaker = game.mode === 'challenge' ? game.soleId : game.starterId;
    return playerId === breaker && playerId === game.endedBy ? 'lost' : 'void';
  }
  if (!game.moves.some((move) => move.playerId === playerId)) return 'void';
  return game.ending === 'won' ? 'won' : 'lost';
}

function recordRound({ store }: Seat, game: StoredGame): void {
  if (game.soleId === null || outcomeFor(game, game.soleId) === 'void') return;
  insertRound(store, {
    gameId: game.id,
    serverId: game.serverId,
    makerId: game.starterId,
    opponentId: game.soleId,
    points: makerPoints(game.rules.guesses, game.ending === 'won' ? game.moves.length : null),
  });
}
