import { replyPrivately, replyPublicly, unlessRefused } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { channelBoard, privateBoard, privateKeypad } from '../src/bot/game-messages.js';
import { isPrivate } from '../src/engine/modes.js';
import { showBoard } from '../src/play/board.js';
import { showRace } from '../src/play/modes/race/play.js';
import { MODE_VIEWS } from '../src/views/modes/index.js';
import { raceMessage } from '../src/views/modes/race/ending.js';

export const board: Command = {
  definition: slashCommand('board'),

  run(request) {
    const race = showRace(request.context);
    if (race) return replyPrivately(raceMessage(request.own, race));
    return unlessRefused(request, showBoard(request.context), (shown) => {
      const { board, privateGame } = shown;
      const pointer = privateGame ? MODE_VIEWS[privateGame].resume?.(request.own).text : undefined;
      if (isPrivate(board.mode)) return replyPrivately(privateKeypad(request, shown));
      return request.context.place.kind === 'dm' && !board.ending
        ? replyPublicly(channelBoard(request, shown))
        : replyPrivately(privateBoard(request, board, pointer));
    });
  },
};
