import { replyPrivately, unlessRefused } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { showBoard } from '../src/play/board.js';
import { boardMessage } from '../src/views/screens/board.js';

export const board: Command = {
  definition: slashCommand('board'),

  run: (request) =>
    unlessRefused(request, showBoard(request.context), (shown) =>
      replyPrivately(boardMessage(request.own, shown)),
    ),
};
