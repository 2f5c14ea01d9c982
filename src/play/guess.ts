import type { Code } from '../engine/code.js';
import { judgeGuess, TURN_WAIT_MS } from '../engine/game.js';
import { LEVELS, type Shape } from '../engine/rules.js';
import { readGuess } from '../engine/typing/read-guess.js';
import { suggestGuesses } from '../engine/typing/suggest.js';
import { insertMove, type StoredGame } from '../store/games.js';
import { playedOf } from './board.js';
import { commit } from './commit.js';
import type { Actor, Context } from './context.js';
import { channelGame, playableGame } from './find-game.js';
import { afterMove } from './finish.js';
import { levelOrDefault } from './new-game.js';
import type { Played } from './outcomes/keypad.js';
import { isRefusal, type Refusal } from './outcomes/refusal.js';

export function readCode({ vocabulary }: Actor, typed: string, shape: Shape): Code | Refusal {
  const reading = readGuess(typed, shape, vocabulary);
  return reading.kind === 'code' ? reading.code : { refused: 'bad-code', fault: reading, shape };
}

/** Plays a row in a game that the actor may play. */
export function playRow(context: Context, game: StoredGame, guess: Code): Played | Refusal {
  const { services, actor } = context;
  const last = game.moves.at(-1);
  const turnAt = game.takesTurns && last?.playerId === actor.id ? last.playedAt + TURN_WAIT_MS : 0;
  if (services.clock() < turnAt) return { refused: 'not-your-turn', turnAt, retryIn: game.id };
  const verdict = judgeGuess(game, guess);
  if (verdict.kind === 'already-played') {
    return { refused: 'already-played', row: verdict.row, retryIn: game.id };
  }
  const move = { guess, score: verdict.score, playerId: actor.id, playedAt: services.clock() };
  const moved = insertMove(services.store, game, move);
  return playedOf(context, afterMove(services, moved, verdict.ending));
}

export function readGuessFor({ actor }: Context, game: StoredGame, typed: string): Code | Refusal {
  const guess = readCode(actor, typed, game.rules);
  return isRefusal(guess) && guess.refused === 'bad-code' ? { ...guess, retryIn: game.id } : guess;
}

export function playTyped(context: Context, game: StoredGame, typed: string): Played | Refusal {
  const guess = readGuessFor(context, game, typed);
  return isRefusal(guess) ? guess : playRow(context, game, guess);
}

export function guessInChannel(context: Context, typed: string): Played | Refusal {
  return commit(context, () => {
    const game = playableGame(context);
    return isRefusal(game) ? game : playTyped(context, game, typed);
  });
}

export function suggestInChannel(context: Context, typed: string): string[] {
  const game = channelGame(context);
  const shape = game && !isRefusal(game) ? game.rules : LEVELS[levelOrDefault(context, undefined)];
  return suggestGuesses(typed, shape, context.actor.vocabulary);
}
