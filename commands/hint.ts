import { deferred, replyPrivately, unlessRefused } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import type { Deferral, Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { askForHint, takeHint } from '../src/play/hint.js';
import type { HintStep } from '../src/play/outcomes/coach.js';
import { hintMessage, hintWarning } from '../src/views/screens/hint.js';

function give(
  request: Request,
  becomes: Deferral['becomes'],
  gameId: number,
  step: HintStep,
): Reply {
  return deferred(request, becomes, takeHint(request.context, gameId, step), (taken) => ({
    message: hintMessage(request.own, taken),
  }));
}

function ask(request: Request, asked?: number): Reply {
  return unlessRefused(request, askForHint(request.context, asked), ({ gameId, cost }) =>
    cost
      ? replyPrivately(hintWarning(request.own, gameId, cost))
      : give(request, 'private', gameId, 1),
  );
}

export const hint: Command = {
  definition: slashCommand('hint'),

  run: (request) => ask(request),

  actions: {
    'ask-hint': ask,
    hint: (request, gameId, step) => give(request, 'update', gameId, step),
  },
};
