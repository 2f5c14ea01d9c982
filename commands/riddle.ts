import { deferred, replyPublicly, toPlayer, unlessRefused } from '../src/bot/answers.js';
import { type Command, choices, described, slashCommand } from '../src/bot/command.js';
import { postGame, privateKeypad, unlessMistyped, welcomeLine } from '../src/bot/game-messages.js';
import { choiceOption, textOption } from '../src/bot/options.js';
import type { Deferral, Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { GRADES } from '../src/engine/riddle.js';
import { shareRiddle, solveRiddle } from '../src/play/modes/riddle/afterwards.js';
import {
  answerRiddle,
  openRiddle,
  type RiddleAsked,
  replaceRiddle,
  suggestForRiddle,
} from '../src/play/modes/riddle/play.js';
import { replaceRiddleQuestion, sharedRiddle } from '../src/views/modes/riddle/messages.js';
import { solutionMessage } from '../src/views/modes/riddle/solution.js';
import { chosenLevel, levelOption } from './level-option.js';

function open(request: Request, asked: RiddleAsked): Reply {
  return deferred(request, 'private', openRiddle(request.context, asked), (game) => ({
    message:
      'drafts' in game
        ? privateKeypad(request, game, 'usual', welcomeLine(request, game))
        : replaceRiddleQuestion(request.own, game),
  }));
}

function showSolution(
  request: Request,
  becomes: Deferral['becomes'],
  gameId: number,
  page: number,
): Reply {
  return deferred(request, becomes, solveRiddle(request.context, gameId), (solution) => ({
    message: solutionMessage(request.own, solution, page),
  }));
}

export const riddle: Command = {
  definition: slashCommand('riddle')
    .addStringOption((option) =>
      described(option, 'grade', 'option.grade').addChoices(
        choices(GRADES, (grade) => `choice.${grade}`),
      ),
    )
    .addStringOption(levelOption)
    .addStringOption((option) => described(option, 'code', 'option.answer').setAutocomplete(true)),

  run(request) {
    const asked = { level: chosenLevel(request), grade: choiceOption(request, 'grade', GRADES) };
    const typed = textOption(request, 'code');
    if (typed === undefined) return open(request, asked);
    return unlessMistyped(request, typed, answerRiddle(request.context, asked, typed), (played) =>
      postGame(request, played),
    );
  },

  suggest: (request, typed) => suggestForRiddle(request.context, typed),

  actions: {
    riddle: (request, level, grade) =>
      open(request, { level: level ?? undefined, grade: grade ?? undefined }),

    'try-riddle': (request, level, grade, clues) => open(request, { level, grade, clues }),

    'new-riddle': (request, gameId, level, grade, clues) =>
      deferred(
        request,
        'update',
        replaceRiddle(request.context, gameId, { level, grade, clues }),
        ({ ended, started }) => ({
          message: privateKeypad(request, ended),
          followUps: [toPlayer(privateKeypad(request, started))],
        }),
      ),

    'share-riddle': (request, gameId) =>
      unlessRefused(request, shareRiddle(request.context, gameId), (shared) =>
        replyPublicly(sharedRiddle(request.shared, shared)),
      ),

    solution: (request, gameId) => showSolution(request, 'private', gameId, 0),

    'solution-page': (request, gameId, page) => showSolution(request, 'update', gameId, page),
  },
};
