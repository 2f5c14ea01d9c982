import { announce, unlessRefused, welcome, whisper } from '../src/bot/answers.js';
import { type Command, described, slashCommand } from '../src/bot/command.js';
import { textOption } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { showFinished } from '../src/play/board.js';
import { playDaily, suggestForDaily } from '../src/play/daily.js';
import { keypadMessage } from '../src/views/screens/keypad.js';
import { sharedDaily } from '../src/views/screens/shared-daily.js';

function play(request: Request): Reply {
  return unlessRefused(request, playDaily(request.seat, textOption(request, 'code')), (state) => {
    const note = state.note ? request.own.t(`daily.${state.note}`) : undefined;
    return whisper(keypadMessage(request.own, state, false, note), ...welcome(request, state));
  });
}

export const daily: Command = {
  definition: slashCommand('daily').addStringOption((option) =>
    described(option, 'code', 'option.code').setAutocomplete(true),
  ),

  run: play,

  suggest: (request, typed) => suggestForDaily(request.seat, typed),

  actions: {
    daily: play,

    'share-daily': (request, gameId) =>
      unlessRefused(request, showFinished(request.seat, gameId), (board) =>
        announce(sharedDaily(request.shared, board)),
      ),
  },
};
