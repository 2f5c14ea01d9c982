import {
  deferred,
  replyPrivately,
  showModal,
  showPrivately,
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
import { gradeRetry, openRetry } from '../src/play/retry.js';
import { reviewGame, shareReview } from '../src/play/review.js';
import { retriedMessage, retryForm, retryMessage } from '../src/views/review/retry.js';
import { reviewedRowMessage } from '../src/views/review/row.js';
import { reviewMessage, sharedReview } from '../src/views/review/summary.js';
import { explainMessage } from '../src/views/screens/explain.js';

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

    'review-back': (request, gameId) =>
      deferred(request, 'update', reviewGame(request.context, gameId), (reviewed) => ({
        message: reviewMessage(request.own, reviewed),
      })),

    'review-row': (request, gameId) =>
      deferred(request, 'update', reviewGame(request.context, gameId), (reviewed) => ({
        message: reviewedRowMessage(request.own, reviewed, chosenNumber(request)),
      })),

    retry: (request, gameId, turn) =>
      unlessRefused(request, openRetry(request.context, gameId, turn), (retry) =>
        showPrivately(request, retryMessage(request.own, retry)),
      ),

    'retry-form': (request, gameId, turn, kind) =>
      unlessRefused(request, openRetry(request.context, gameId, turn), (retry) =>
        showModal(retryForm(request.own, retry, kind)),
      ),

    retried(request, gameId, turn) {
      const graded = gradeRetry(request.context, gameId, turn, request.values.join(''));
      return deferred(request, 'update', graded, (retried) => ({
        message: retriedMessage(request.own, retried),
      }));
    },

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
