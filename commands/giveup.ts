import {
  replyPrivately,
  replyPublicly,
  toChannel,
  unlessRefused,
  update,
} from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { isPrivate } from '../src/engine/modes.js';
import { askToEnd, giveUp } from '../src/play/give-up.js';
import { boardMessage, liveBoard } from '../src/views/screens/board.js';
import { giveUpQuestion } from '../src/views/screens/questions.js';

export const giveup: Command = {
  definition: slashCommand('giveup'),

  run: (request) =>
    unlessRefused(request, giveUp(request.context), (board) =>
      replyPublicly(liveBoard(request.shared, board)),
    ),

  actions: {
    'ask-give-up': (request, gameId) =>
      unlessRefused(request, askToEnd(request.context, gameId), (board) =>
        replyPrivately(giveUpQuestion(request.own, board)),
      ),

    'give-up': (request, gameId) =>
      unlessRefused(request, giveUp(request.context, gameId), (board) =>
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
