import type { Setup } from '../engine/game.js';
import { isPrivate } from '../engine/modes.js';
import { findRulesFault, LEVELS, type Level, levelOf, type Rules } from '../engine/rules.js';
import type { StoredGame } from '../store/games.js';
import { playedOf } from './board.js';
import { commit } from './commit.js';
import type { Context } from './context.js';
import { endableGame } from './find-game.js';
import { endAsGivenUp } from './give-up.js';
import { hiddenFromChannel } from './hidden-replies.js';
import { beginGame, channelTaken, levelOrDefault } from './new-game.js';
import type { Board } from './outcomes/board.js';
import type { Keypad, Played } from './outcomes/keypad.js';
import { isRefusal, type Refusal } from './outcomes/refusal.js';
import { boardOf } from './view.js';

/** A level's rules, with any custom options laid over them. */
export function rulesFor(
  context: Context,
  level: Level | undefined,
  custom: Partial<Rules> = {},
): Rules {
  const base = LEVELS[levelOrDefault(context, level)];
  return {
    pegs: custom.pegs ?? base.pegs,
    colours: custom.colours ?? base.colours,
    repeats: custom.repeats ?? base.repeats,
    guesses: custom.guesses ?? base.guesses,
  };
}

function start(context: Context, setup: Setup): Played | Refusal {
  const { rules, players, devious } = setup;
  const fault = findRulesFault(rules);
  if (fault) return { refused: 'bad-rules', fault };
  const mode = devious ? 'devious' : 'fair';
  const onlyPlayerId = players === 'me' ? context.actor.id : null;
  // In the bot's DM there is nobody to take turns with.
  const takesTurns = players === 'turns' && context.place.kind !== 'dm';
  return (
    hiddenFromChannel(context, levelOf(rules)) ??
    channelTaken(context, setup) ??
    playedOf(context, beginGame(context, { mode, rules, onlyPlayerId, takesTurns }))
  );
}

export function startGame(context: Context, setup: Setup): Played | Refusal {
  return commit(context, () => start(context, setup));
}

/** A restart posts the ending in the channel, where a private game's code must never go. */
function restartableGame(context: Context, gameId: number): StoredGame | Refusal {
  const game = endableGame(context, gameId);
  return !isRefusal(game) && isPrivate(game.mode) ? { refused: 'old-button' } : game;
}

export function askToRestart(context: Context, gameId: number): Board | Refusal {
  const game = restartableGame(context, gameId);
  return isRefusal(game) ? game : boardOf(context, game);
}

export function restartGame(
  context: Context,
  gameId: number,
  setup: Setup,
): { ended: Keypad; started: Played } | Refusal {
  return commit(context, () => {
    const game = restartableGame(context, gameId);
    if (isRefusal(game)) return game;
    const ended = endAsGivenUp(context, game);
    const started = start(context, setup);
    return isRefusal(started) ? started : { ended, started };
  });
}
