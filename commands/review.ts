import {
  deferred,
  showModal,
  showPrivately,
  toChannel,
  toPlayer,
  unlessRefused,
} from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { chosenNumber } from '../src/bot/options.js';
import type { Becomes, Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { gradeRetry, openRetry } from '../src/play/retry.js';
import { pastGames, reviewGame, reviewLastGame, shareReview } from '../src/play/review.js';
import { pastGamesMessage, riddleLastMessage } from '../src/views/review/past-games.js';
import { retriedMessage, retryForm, retryMessage } from '../src/views/review/retry.js';
import { reviewedRowMessage } from '../src/views/review/row.js';
import { reviewMessage, sharedReview } from '../src/views/review/summary.js';
import { guessInForm } from '../src/views/screens/forms.js';

function show(request: Request, becomes: Becomes, gameId: number): Reply {
  return deferred(request, becomes, reviewGame(request.context, gameId), (reviewed) => ({
    message: reviewMessage(request.own, reviewed),
  }));
}

function showRow(request: Request, becomes: Becomes, gameId: number): Reply {
  return deferred(request, becomes, reviewGame(request.context, gameId), (reviewed) => ({
    message: reviewedRowMessage(request.own, reviewed, chosenNumber(request)),
  }));
}

export const review: Command = {
  definition: slashCommand('review'),

  run: (request) =>
    deferred(request, 'private', reviewLastGame(request.context), (last) => ({
      message:
        'riddleId' in last
          ? riddleLastMessage(request.own, last)
          : reviewMessage(request.own, last),
    })),

  actions: {
    review: (request, gameId) => show(request, 'private', gameId),

    'review-back': (request, gameId) => show(request, 'update', gameId),

    'review-row': (request, gameId) => showRow(request, 'update', gameId),

    'past-games': (request, gameId) =>
      showPrivately(request, pastGamesMessage(request.own, pastGames(request.context), gameId)),

    'past-game': (request) => show(request, 'update', chosenNumber(request)),

    retry: (request, gameId, turn) =>
      unlessRefused(request, openRetry(request.context, gameId, turn), (retry) =>
        showPrivately(request, retryMessage(request.own, retry)),
      ),

    'retry-form': (request, gameId, turn, kind) =>
      unlessRefused(request, openRetry(request.context, gameId, turn), (retry) =>
        showModal(retryForm(request.own, retry, kind)),
      ),

    retried(request, gameId, turn) {
      const graded = gradeRetry(request.context, gameId, turn, guessInForm(request.values));
      return deferred(request, 'update', graded, (retried) => ({
        message: retriedMessage(request.own, retried),
      }));
    },

    // Sharing is deferred as an update, so that a refusal can still be private.
    'share-review': (request, gameId) =>
      deferred(request, 'update', shareReview(request.context, gameId), (reviewed) => ({
        message: null,
        followUps: [
          reviewed.shareable
            ? toChannel(sharedReview(request.shared, reviewed, request.context.actor.name))
            : toPlayer({ content: request.own.t('review.elsewhere') }),
        ],
      })),

    // No new message has this button, but endings that an earlier release posted in channels do. It
    // opens the review's first row.
    explain: (request, gameId) => showRow(request, 'private', gameId),
  },
};
