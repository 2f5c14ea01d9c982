import { toChannel, unlessRefused, update } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import {
  askAbout,
  channelBoard,
  isDirectBoard,
  postGame,
  showKeypad,
} from '../src/bot/game-messages.js';
import { isPrivate } from '../src/engine/modes.js';
import { askToEnd, giveUp } from '../src/play/give-up.js';
import type { Board } from '../src/play/outcomes/board.js';
import type { Look } from '../src/views/kit/look.js';
import { nameText } from '../src/views/kit/text.js';
import { giveUpQuestion } from '../src/views/screens/questions.js';

/** A player who stops someone else's game is told that they stopped it, not that they gave up. */
function endedText(look: Look, { ending }: Board): string {
  return ending?.conceded === false
    ? look.t('ending.stopped', { player: nameText(look, ending.endedBy) })
    : look.t('confirm.gaveUp');
}

export const giveup: Command = {
  definition: slashCommand('giveup'),

  run: (request) =>
    unlessRefused(request, giveUp(request.context), (ended) =>
      postGame(request, { ...ended, newcomer: false }),
    ),

  actions: {
    'ask-give-up': (request, gameId) =>
      unlessRefused(request, askToEnd(request.context, gameId), (board) =>
        askAbout(request, board, (backId) => giveUpQuestion(request.own, board, backId)),
      ),

    'give-up': (request, gameId) =>
      unlessRefused(request, giveUp(request.context, gameId), (ended) =>
        isPrivate(ended.board.mode) || isDirectBoard(request, ended.board)
          ? showKeypad(request, ended)
          : update(
              { content: endedText(request.own, ended.board) },
              toChannel(channelBoard(request, ended)),
            ),
      ),

    cancel: (request) => update({ content: request.own.t('confirm.cancelled') }),
  },
};
