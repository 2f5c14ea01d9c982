import { replyPrivately, replyPublicly, unlessRefused } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { channelBoard, privateKeypad } from '../src/bot/game-messages.js';
import type { Request } from '../src/bot/request.js';
import { isPrivate, type Mode } from '../src/engine/modes.js';
import { showBoard } from '../src/play/board.js';
import { latestPrivateMode } from '../src/play/find-game.js';
import { showRace } from '../src/play/modes/race/play.js';
import { MODE_VIEWS } from '../src/views/modes/index.js';
import { raceMessage } from '../src/views/modes/race/ending.js';
import { liveBoard } from '../src/views/screens/live-board.js';

/** The line that reminds the player of a private game that they have open. */
function resumeLine({ own }: Request, privateGame: Mode | null): string | undefined {
  return privateGame ? MODE_VIEWS[privateGame].resume?.(own).text : undefined;
}

export const board: Command = {
  definition: slashCommand('board'),

  run(request) {
    const race = showRace(request.context);
    if (race) {
      const privateGame = 'ending' in race ? latestPrivateMode(request.context) : null;
      const content = resumeLine(request, privateGame);
      return replyPrivately({ ...raceMessage(request.own, race), content });
    }
    return unlessRefused(request, showBoard(request.context), (shown) => {
      const { board, privateGame } = shown;
      if (isPrivate(board.mode)) return replyPrivately(privateKeypad(request, shown));
      return request.context.place.kind === 'dm' && !board.ending
        ? replyPublicly(channelBoard(request, shown))
        : replyPrivately(liveBoard(request.own, board, resumeLine(request, privateGame)));
    });
  },
};
