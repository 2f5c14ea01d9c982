import { deferred, replyPublicly, toPlayer, unlessRefused } from '../src/bot/answers.js';
import { type Command, choices, described, slashCommand } from '../src/bot/command.js';
import { postGame, privateKeypad, unlessMistyped, welcomeLine } from '../src/bot/game-messages.js';
import { choiceOption, textOption } from '../src/bot/options.js';
import type { Becomes, Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { GRADES, type OwnRows } from '../src/engine/riddle.js';
import { LEVELS } from '../src/engine/rules.js';
import { MAX_TYPED_ROWS } from '../src/engine/typing/rows/read-rows.js';
import { shareRiddle, solveRiddle } from '../src/play/modes/riddle/afterwards.js';
import type { RiddleWanted } from '../src/play/modes/riddle/outcomes.js';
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
import { refuseRows, rowsActions, showTypedRows } from './riddle-rows.js';

function open(request: Request, asked: RiddleAsked | OwnRows): Reply {
  return deferred(request, 'private', openRiddle(request.context, asked), (game) => ({
    message:
      'drafts' in game
        ? privateKeypad(request, game, 'usual', welcomeLine(request, game))
        : replaceRiddleQuestion(request.own, game),
  }));
}

function showSolution(request: Request, becomes: Becomes, gameId: number, page: number): Reply {
  return deferred(request, becomes, solveRiddle(request.context, gameId), (solution) => ({
    message: solutionMessage(request.own, solution, page),
  }));
}

function replace(request: Request, gameId: number, wanted: RiddleWanted | OwnRows): Reply {
  return deferred(
    request,
    'update',
    replaceRiddle(request.context, gameId, wanted),
    ({ ended, started }) => ({
      message: privateKeypad(request, ended),
      followUps: [toPlayer(privateKeypad(request, started))],
    }),
  );
}

export const riddle: Command = {
  definition: slashCommand('riddle')
    .addStringOption((option) =>
      described(option, 'grade', 'option.grade').addChoices(
        choices(GRADES, (grade) => `choice.${grade}`),
      ),
    )
    .addStringOption(levelOption)
    .addStringOption((option) => described(option, 'code', 'option.answer').setAutocomplete(true))
    .addStringOption((option) =>
      described(option, 'rows', 'option.rows').setMaxLength(MAX_TYPED_ROWS),
    ),

  run(request) {
    const asked = { level: chosenLevel(request), grade: choiceOption(request, 'grade', GRADES) };
    const typed = textOption(request, 'code');
    const rows = textOption(request, 'rows');
    if (rows !== undefined) {
      const board = asked.level ? LEVELS[asked.level] : null;
      return typed === undefined
        ? showTypedRows(request, rows, board, true)
        : refuseRows(request, { refused: 'rows-with-answer' }, board, rows);
    }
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
      replace(request, gameId, { level, grade, clues }),

    ...rowsActions,

    'try-rows': open,

    'new-rows': replace,

    'share-riddle': (request, gameId) =>
      unlessRefused(request, shareRiddle(request.context, gameId), (shared) =>
        replyPublicly(sharedRiddle(request.shared, shared)),
      ),

    solution: (request, gameId) => showSolution(request, 'private', gameId, 0),

    'solution-page': (request, gameId, page) => showSolution(request, 'update', gameId, page),
  },
};
