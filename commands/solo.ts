import {
  replyPrivately,
  replyPublicly,
  toPlayer,
  unlessRefused,
  update,
} from '../src/bot/answers.js';
import { type Command, described, slashCommand } from '../src/bot/command.js';
import { postGame, privateKeypad, unlessMistyped } from '../src/bot/game-messages.js';
import { textOption } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import type { Level } from '../src/engine/rules.js';
import { shareGame } from '../src/play/board.js';
import { playSolo, replaceSolo, suggestForSolo } from '../src/play/modes/solo/play.js';
import { readQuote } from '../src/views/kit/text.js';
import { sharedGame } from '../src/views/modes/daily/share.js';
import { replaceSoloQuestion, sharedSolo } from '../src/views/modes/solo/messages.js';
import { refusalMessage } from '../src/views/screens/refusal.js';
import { withRetype } from '../src/views/screens/try-again.js';
import { chosenLevel, levelOption } from './level-option.js';

function play(request: Request, level: Level | undefined, typed?: string): Reply {
  return unlessMistyped(request, typed, playSolo(request.context, level, typed), (game) =>
    'drafts' in game
      ? postGame(request, game)
      : replyPrivately(replaceSoloQuestion(request.own, game, typed)),
  );
}

export const solo: Command = {
  definition: slashCommand('solo')
    .addStringOption(levelOption)
    .addStringOption((option) => described(option, 'code', 'option.code').setAutocomplete(true)),

  run: (request) => play(request, chosenLevel(request), textOption(request, 'code')),

  suggest: (request, typed) => suggestForSolo(request.context, chosenLevel(request), typed),

  actions: {
    solo: (request, level) => play(request, level ?? undefined),

    'solo-replace'(request, gameId, level) {
      const { context, own, sourceText } = request;
      const typed = readQuote(sourceText);
      const outcome = replaceSolo(context, gameId, level, typed || undefined);
      return unlessRefused(request, outcome, ({ ended, started, mistyped }) => {
        const next = [privateKeypad(request, started)];
        if (mistyped)
          next.push(withRetype(own, refusalMessage(own, mistyped), started.board.id, typed));
        return update(privateKeypad(request, ended), ...next.map(toPlayer));
      });
    },

    'share-solo': (request, gameId) =>
      unlessRefused(request, shareGame(request.context, gameId), (game) =>
        replyPublicly(
          game.shows === 'pegs'
            ? sharedSolo(request.shared, game)
            : sharedGame(request.shared, game),
        ),
      ),
  },
};
