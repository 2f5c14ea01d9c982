import {
  replyPrivately,
  replyPublicly,
  showPrivately,
  toChannel,
  unlessRefused,
  update,
} from '../src/bot/answers.js';
import { type Command, described, MULTIPLAYER_CONTEXTS, slashCommand } from '../src/bot/command.js';
import { showKeypad, welcomeLine } from '../src/bot/game-messages.js';
import { chosenNumber, numberOption } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { RACE_MINUTES } from '../src/engine/race.js';
import { ROUNDS } from '../src/engine/tournament.js';
import { showFinished } from '../src/play/board.js';
import type { RaceView } from '../src/play/modes/race/outcomes.js';
import {
  askToCallOff,
  callOff,
  joinRace,
  raceAgain,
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
  const terms = {
    level: chosenLevel(request),
    minutes: numberOption(request, 'minutes'),
    rounds: numberOption(request, 'rounds'),
  };
  return postCard(request, startRace(request.context, terms));
}

/**
 * Answers a race being called off. A voided race's ending is announced separately. A tournament
 * stopped between rounds has its last round's ending edited instead.
 */
function calledOff(request: Request, race: RaceView): Reply {
  const done = { content: request.own.t(race.round ? 'tournament.stopped' : 'race.void') };
  return 'ending' in race && race.ending === 'settled'
    ? update(done, { ...toChannel(raceMessage(request.shared, race)), inPlace: true })
    : update(done);
}

export const race: Command = {
  definition: slashCommand('race')
    .setContexts(...MULTIPLAYER_CONTEXTS)
    .addStringOption(levelOption)
    .addIntegerOption((option) =>
      described(option, 'minutes', 'option.minutes')
        .setMinValue(RACE_MINUTES.min)
        .setMaxValue(RACE_MINUTES.max),
    )
    .addIntegerOption((option) =>
      described(option, 'rounds', 'option.rounds').setMinValue(ROUNDS.min).setMaxValue(ROUNDS.max),
    ),

  run: start,

  actions: {
    race: start,

    'race-next': (request, raceId) => postCard(request, raceAgain(request.context, raceId)),

    'round-next': (request, raceId) =>
      unlessRefused(request, startNextRound(request.context, raceId), (race) => {
        if (!('ending' in race)) return postCard(request, race);
        // The tournament has ended, but the bot could no longer edit the tapped message to say so.
        return request.source === 'public' && race.id === raceId
          ? update(raceMessage(request.shared, race))
          : showPrivately(request, raceMessage(request.own, race));
      }),

    'race-join': (request, raceId) =>
      unlessRefused(request, joinRace(request.context, raceId), (played) =>
        showKeypad(request, played, 'usual', welcomeLine(request, played)),
      ),

    'race-ask-off': (request, raceId) =>
      unlessRefused(request, askToCallOff(request.context, raceId), (race) =>
        showPrivately(request, callOffQuestion(request.own, race)),
      ),

    'race-off': (request, raceId) =>
      unlessRefused(request, callOff(request.context, raceId), (race) => calledOff(request, race)),

    'race-board': (request) =>
      unlessRefused(request, showFinished(request.context, chosenNumber(request)), (board) =>
        replyPrivately(boardMessage(request.own, board)),
      ),
  },
};
