import { deferred, replyPrivately, unlessRefused } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import type { Becomes, Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { askForHint, takeHint } from '../src/play/hint.js';
import type { HintAsked } from '../src/play/outcomes/coach.js';
import { hintMessage, hintWarning } from '../src/views/screens/hint.js';

/** What the number in the custom id of a `hint` button asks for. */
const KINDS = { 1: 'current', 2: 'certain', 3: 'best' } as const;

function give(request: Request, becomes: Becomes, gameId: number, asked: HintAsked): Reply {
  return deferred(request, becomes, takeHint(request.context, gameId, asked), (taken) => ({
    message: hintMessage(request.own, taken.board, taken.hint),
  }));
}

function ask(request: Request, asked?: number): Reply {
  return unlessRefused(request, askForHint(request.context, asked), ({ board, cost }) =>
    cost
      ? replyPrivately(hintWarning(request.own, board, cost))
      : give(request, 'private', board.id, { kind: 'next' }),
  );
}

export const hint: Command = {
  definition: slashCommand('hint'),

  run: (request) => ask(request),

  actions: {
    'ask-hint': ask,
    hint: (request, gameId, kind) => give(request, 'update', gameId, { kind: KINDS[kind] }),
    'hint-step': (request, gameId, rows, steps) =>
      give(request, 'update', gameId, { kind: 'next', from: { rows, steps } }),
  },
};
