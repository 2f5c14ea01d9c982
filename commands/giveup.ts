import { announce, toChannel, unlessRefused, update, whisper } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { isPrivate } from '../src/engine/game.js';
import { askToEnd, giveUp } from '../src/play/start.js';
import { boardMessage, liveBoard } from '../src/views/screens/board.js';
import { giveUpQuestion } from '../src/views/screens/questions.js';

export const giveup: Command = {
  definition: slashCommand('giveup'),

  run: (request) =>
    unlessRefused(request, giveUp(request.seat), (board) =>
      announce(liveBoard(request.shared, board)),
    ),

  actions: {
    'ask-give-up': (request, gameId) =>
      unlessRefused(request, askToEnd(request.seat, gameId), (board) =>
        whisper(giveUpQuestion(request.own, board)),
      ),

    'give-up': (request, gameId) =>
      unlessRefused(request, giveUp(request.seat, gameId), (board) =>
        isPrivate(board.mode)
          ? update(boardMessage(request.own, board))
          : update(
              { content: request.own.t('confirm.gaveUp') },
              toChannel(liveBoard(request.shared, board)),
            ),
      ),

    cancel: (request) => update({ content: request.own.t('confirm.cancelled') }),
  },
};
