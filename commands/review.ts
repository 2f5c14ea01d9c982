import {
  deferred,
  replyPrivately,
  toChannel,
  toPlayer,
  unlessRefused,
  update,
} from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { chosenNumber } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { showFinished } from '../src/play/board.js';
import { reviewGame, shareReview } from '../src/play/review.js';
import { explainMessage } from '../src/views/screens/explain.js';
import { reviewMessage, sharedReview } from '../src/views/screens/review.js';

function show(request: Request, gameId?: number): Reply {
  return deferred(request, 'private', reviewGame(request.context, gameId), (reviewed) => ({
    message: reviewMessage(request.own, reviewed),
  }));
}

export const review: Command = {
  definition: slashCommand('review'),

  run: (request) => show(request),

  actions: {
    review: show,

    // Deferred as an update, so that a refusal can still be private.
    'share-review': (request, gameId) =>
      deferred(request, 'update', shareReview(request.context, gameId), (reviewed) => ({
        message: null,
        followUps: [
          reviewed.shareable
            ? toChannel(sharedReview(request.shared, reviewed, request.context.actor.name))
            : toPlayer({ content: request.own.t('review.elsewhere') }),
        ],
      })),

    // The ending's button opens the first row, and the select there moves to another.
    explain: (request, gameId) =>
      unlessRefused(request, showFinished(request.context, gameId), (board) =>
        (request.values.length > 0 ? update : replyPrivately)(
          explainMessage(request.own, board, chosenNumber(request)),
        ),
      ),
  },
};
