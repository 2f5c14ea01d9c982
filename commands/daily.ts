import { replyPrivately, replyPublicly, unlessRefused, welcome } from '../src/bot/answers.js';
import { type Command, described, slashCommand } from '../src/bot/command.js';
import { textOption } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { shareGame } from '../src/play/board.js';
import { playDaily, suggestForDaily } from '../src/play/modes/daily/play.js';
import { sharedGame } from '../src/views/modes/daily/share.js';
import { keypadMessage } from '../src/views/screens/keypad.js';

function play(request: Request): Reply {
  return unlessRefused(
    request,
    playDaily(request.context, textOption(request, 'code')),
    (state) => {
      const note = state.note ? request.own.t(`daily.${state.note}`) : undefined;
      return replyPrivately(
        keypadMessage(request.own, state, false, note),
        ...welcome(request, state),
      );
    },
  );
}

export const daily: Command = {
  definition: slashCommand('daily').addStringOption((option) =>
    described(option, 'code', 'option.code').setAutocomplete(true),
  ),

  run: play,

  suggest: (request, typed) => suggestForDaily(request.context, typed),

  actions: {
    daily: play,

    'share-daily': (request, gameId) =>
      unlessRefused(request, shareGame(request.context, gameId), (game) =>
        replyPublicly(sharedGame(request.shared, game)),
      ),
  },
};
