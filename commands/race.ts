import {
  replyPrivately,
  replyPublicly,
  showPrivately,
  unlessRefused,
  update,
} from '../src/bot/answers.js';
import type { Command } from '../src/bot/command.js';
import { described, IN_COMPANY, slashCommand } from '../src/bot/command.js';
import { showKeypad, welcomeLine } from '../src/bot/game-messages.js';
import { chosenNumber, numberOption } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { RACE_MINUTES } from '../src/engine/race.js';
import { showFinished } from '../src/play/board.js';
import type { RaceView } from '../src/play/modes/race/outcomes.js';
import {
  askToCallOff,
  callOff,
  joinRace,
  startNextRound,
  startRace,
} from '../src/play/modes/race/play.js';
import type { Refusal } from '../src/play/outcomes/refusal.js';
import { callOffQuestion } from '../src/views/modes/race/card.js';
import { raceMessage } from '../src/views/modes/race/ending.js';
import { boardMessage } from '../src/views/screens/board.js';
import { chosenLevel, levelOption } from './level-option.js';

function postCard(request: Request, started: RaceView | Refusal): Reply {
  return unlessRefused(request, started, (race) =>
    replyPublicly(raceMessage(request.shared, race)),
  );
}

function start(request: Request): Reply {
  const terms = { level: chosenLevel(request), minutes: numberOption(request, 'minutes') };
  return postCard(request, startRace(request.context, terms));
}

export const race: Command = {
  definition: slashCommand('race')
    .setContexts(...IN_COMPANY)
    .addStringOption(levelOption)
    .addIntegerOption((option) =>
      described(option, 'minutes', 'option.minutes')
        .setMinValue(RACE_MINUTES.min)
        .setMaxValue(RACE_MINUTES.max),
    ),

  run: start,

  actions: {
    race: start,

    'race-next': (request, raceId) => postCard(request, startNextRound(request.context, raceId)),

    'race-join': (request, raceId) =>
      unlessRefused(request, joinRace(request.context, raceId), (played) =>
        showKeypad(request, played, 'usual', welcomeLine(request, played)),
      ),

    'race-ask-off': (request, raceId) =>
      unlessRefused(request, askToCallOff(request.context, raceId), () =>
        showPrivately(request, callOffQuestion(request.own, raceId)),
      ),

    // The ending is announced, as every race's is.
    'race-off': (request, raceId) =>
      unlessRefused(request, callOff(request.context, raceId), () =>
        update({ content: request.own.t('race.void') }),
      ),

    'race-board': (request) =>
      unlessRefused(request, showFinished(request.context, chosenNumber(request)), (board) =>
        replyPrivately(boardMessage(request.own, board)),
      ),
  },
};
