import type { SlashCommandIntegerOption } from '@discordjs/builders';
import {
  postBoard,
  replyPrivately,
  toChannel,
  unlessRefused,
  update,
  welcome,
} from '../src/bot/answers.js';
import { type Command, choices, described, slashCommand } from '../src/bot/command.js';
import { flagOption, numberOption, textOption } from '../src/bot/options.js';
import { LIMITS } from '../src/engine/rules.js';
import { askToRestart, restartGame, rulesFor, startGame } from '../src/play/start.js';
import { liveBoard } from '../src/views/screens/board.js';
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
        choices(['everyone', 'me'], (who) => `choice.${who}`),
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
    const solo = textOption(request, 'players') === 'me';
    const devious = textOption(request, 'codemaker') === 'devious';
    return postBoard(request, startGame(request.context, { rules, solo, devious }));
  },

  actions: {
    'new-game': (request, devious) => {
      const rules = rulesFor(request.context, undefined);
      return postBoard(request, startGame(request.context, { rules, solo: false, devious }));
    },

    again: (request, setup) => postBoard(request, startGame(request.context, setup)),

    'ask-restart': (request, gameId) =>
      unlessRefused(request, askToRestart(request.context, gameId), (board) =>
        replyPrivately(restartQuestion(request.own, board)),
      ),

    restart: (request, gameId, setup) =>
      unlessRefused(request, restartGame(request.context, gameId, setup), ({ ended, started }) =>
        update(
          { content: request.own.t('confirm.restarted') },
          toChannel(liveBoard(request.shared, ended)),
          toChannel(liveBoard(request.shared, started.board)),
          ...welcome(request, started),
        ),
      ),
  },
};
