import { replyPrivately, replyPublicly, unlessRefused } from '../src/bot/answers.js';
import { type Command, described, slashCommand } from '../src/bot/command.js';
import { privateKeypad, unlessMistyped, welcomeLine } from '../src/bot/game-messages.js';
import { textOption } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { shareGame, showFinished } from '../src/play/board.js';
import { playDaily, suggestForDaily } from '../src/play/modes/daily/play.js';
import { pastedGame, sharedGame } from '../src/views/modes/daily/share.js';

function play(request: Request): Reply {
  const typed = textOption(request, 'code');
  return unlessMistyped(request, typed, playDaily(request.context, typed), (state) => {
    const note = state.note ? request.own.t(`daily.${state.note}`) : welcomeLine(request, state);
    return replyPrivately(privateKeypad(request, state, 'usual', note));
  });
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

    'daily-text': (request, gameId) =>
      unlessRefused(request, showFinished(request.context, gameId), (game) =>
        replyPrivately(pastedGame(request.own, game)),
      ),
  },
};
