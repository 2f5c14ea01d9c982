import {
  replyPrivately,
  replyPublicly,
  toPlayer,
  unlessRefused,
  update,
} from '../src/bot/answers.js';
import type { Command } from '../src/bot/command.js';
import { described, slashCommand } from '../src/bot/command.js';
import { postGame, privateKeypad, unlessMistyped } from '../src/bot/game-messages.js';
import { textOption } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import type { Level } from '../src/engine/rules.js';
import { shareGame } from '../src/play/board.js';
import { playSolo, replaceSolo, suggestForSolo } from '../src/play/modes/solo/play.js';
import { sharedGame } from '../src/views/modes/daily/share.js';
import { replaceSoloQuestion, sharedSolo } from '../src/views/modes/solo/messages.js';
import { chosenLevel, levelOption } from './level-option.js';

function play(request: Request, level: Level | undefined, typed?: string): Reply {
  return unlessMistyped(request, typed, playSolo(request.context, level, typed), (game) =>
    'drafts' in game
      ? postGame(request, game)
      : replyPrivately(replaceSoloQuestion(request.own, game)),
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

    'solo-replace': (request, gameId, level) =>
      unlessRefused(request, replaceSolo(request.context, gameId, level), ({ ended, started }) =>
        update(privateKeypad(request, ended), toPlayer(privateKeypad(request, started))),
      ),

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
