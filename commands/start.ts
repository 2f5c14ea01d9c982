import type { SlashCommandIntegerOption } from '@discordjs/builders';
import { toChannel, unlessRefused, update } from '../src/bot/answers.js';
import { type Command, choices, described, slashCommand } from '../src/bot/command.js';
import {
  askAbout,
  channelBoard,
  isDirectBoard,
  postBoard,
  welcome,
} from '../src/bot/game-messages.js';
import { choiceOption, flagOption, numberOption, textOption } from '../src/bot/options.js';
import { PLAYERS } from '../src/engine/game.js';
import { LIMITS } from '../src/engine/rules.js';
import { askToRestart, restartGame, rulesFor, startGame } from '../src/play/start.js';
import { restartQuestion } from '../src/views/screens/questions.js';
import { chosenLevel, levelOption } from './level-option.js';

function limited(
  option: SlashCommandIntegerOption,
  name: keyof typeof LIMITS,
): SlashCommandIntegerOption {
  return described(option, name, `option.${name}`)
    .setMinValue(LIMITS[name].min)
    .setMaxValue(LIMITS[name].max);
}

export const start: Command = {
  definition: slashCommand('start')
    .addStringOption(levelOption)
    .addStringOption((option) =>
      described(option, 'players', 'option.players').addChoices(
        choices(PLAYERS, (who) => `choice.${who}`),
      ),
    )
    .addStringOption((option) =>
      described(option, 'codemaker', 'option.codemaker').addChoices(
        choices(['fair', 'devious'], (kind) => `category.${kind}`),
      ),
    )
    .addIntegerOption((option) => limited(option, 'pegs'))
    .addIntegerOption((option) => limited(option, 'colours'))
    .addIntegerOption((option) => limited(option, 'guesses'))
    .addBooleanOption((option) => described(option, 'repeats', 'option.repeats')),

  run(request) {
    const rules = rulesFor(request.context, chosenLevel(request), {
      pegs: numberOption(request, 'pegs'),
      colours: numberOption(request, 'colours'),
      guesses: numberOption(request, 'guesses'),
      repeats: flagOption(request, 'repeats'),
    });
    const players = choiceOption(request, 'players', PLAYERS) ?? 'everyone';
    const devious = textOption(request, 'codemaker') === 'devious';
    return postBoard(request, startGame(request.context, { rules, players, devious }));
  },

  actions: {
    'new-game': (request, devious) => {
      const rules = rulesFor(request.context, undefined);
      return postBoard(
        request,
        startGame(request.context, { rules, players: 'everyone', devious }),
      );
    },

    again: (request, setup) => postBoard(request, startGame(request.context, setup)),

    'ask-restart': (request, gameId) =>
      unlessRefused(request, askToRestart(request.context, gameId), (board) =>
        askAbout(request, board, (backId) => restartQuestion(request.own, board, backId)),
      ),

    restart: (request, gameId, setup) =>
      unlessRefused(request, restartGame(request.context, gameId, setup), ({ ended, started }) => {
        const ending = channelBoard(request, ended);
        const next = [toChannel(channelBoard(request, started)), ...welcome(request, started)];
        return isDirectBoard(request, ended.board)
          ? update(ending, ...next)
          : update({ content: request.own.t('confirm.restarted') }, toChannel(ending), ...next);
      }),
  },
};
