import { deferred, replyPrivately, showModal, unlessRefused, update } from '../src/bot/answers.js';
import { type Command, described, type Handlers, slashCommand } from '../src/bot/command.js';
import { chosenNumber, textOption } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { agreeToHint, askAboutHint, solveMustWait } from '../src/play/modes/solve/fair-play.js';
import type { Replacing, Solving } from '../src/play/modes/solve/outcomes.js';
import {
  beginSolve,
  checkScores,
  endSolve,
  enterScore,
  goBack,
  replaceSolve,
  resumeSolve,
  showSolve,
  suggestStrategies,
} from '../src/play/modes/solve/play.js';
import { findNextGuess } from '../src/play/modes/solve/state.js';
import type { Board } from '../src/play/outcomes/board.js';
import { isRefusal, type Refusal } from '../src/play/outcomes/refusal.js';
import { makeId } from '../src/views/ids/custom-ids.js';
import { codeModal } from '../src/views/kit/controls.js';
import { readQuote } from '../src/views/kit/text.js';
import {
  endQuestion,
  replaceQuestion,
  restartQuestion,
} from '../src/views/modes/solve/questions.js';
import { misscoredMessage, solveMessage } from '../src/views/modes/solve/scoring.js';
import { boardMessage } from '../src/views/screens/board.js';
import { helpQuestion } from '../src/views/screens/outside-help.js';
import { refusalMessage } from '../src/views/screens/refusal.js';
import { withTryAgain } from '../src/views/screens/try-again.js';
import { chosenLevel, levelOption } from './level-option.js';

function show(
  request: Request,
  becomes: 'private' | 'update',
  outcome: Solving | Replacing | Board | Refusal,
): Reply {
  const send = becomes === 'update' ? update : replyPrivately;
  return unlessRefused(request, outcome, (game) => {
    if ('replaces' in game) return send(replaceQuestion(request.own, game));
    if ('ending' in game) return send(boardMessage(request.own, game));
    const asked = askAboutHint(request.context, game);
    if (asked) {
      const id = makeId('solve-as-hint', game.gameId, asked.latestId);
      return send(helpQuestion(request.own, asked, id));
    }
    if (game.state.kind !== 'waiting') return send(solveMessage(request.own, game));
    return deferred(request, becomes, findNextGuess(request.context, game), (solving) => ({
      message: solveMessage(request.own, solving),
    }));
  });
}

type Handler = (request: Request, ...values: never[]) => Reply;

function unlessHelpBarred(handle: Handler): Handler {
  return (request, ...values) =>
    unlessRefused(request, solveMustWait(request.context), () => handle(request, ...values));
}

/**
 * Makes every handler refuse, as the command does, while the player has a game that allows no help.
 */
function allUnlessHelpBarred(handlers: Handlers): Handlers {
  return Object.fromEntries(
    Object.entries(handlers).map(([action, handle]) => [action, unlessHelpBarred(handle)]),
  );
}

export const solve: Command = {
  definition: slashCommand('solve')
    .addStringOption(levelOption)
    .addStringOption((option) =>
      described(option, 'strategy', 'option.strategy').setAutocomplete(true),
    ),

  run: unlessHelpBarred((request) =>
    show(
      request,
      'private',
      beginSolve(request.context, chosenLevel(request), textOption(request, 'strategy')),
    ),
  ),

  suggest: (request, typed) => suggestStrategies(request.context, chosenLevel(request), typed),

  actions: allUnlessHelpBarred({
    solve: (request, level) => show(request, 'private', resumeSolve(request.context, level)),

    'solve-again': (request, level, strategy) =>
      show(request, 'private', resumeSolve(request.context, level, strategy)),

    'solve-replace': (request, replaces, level, strategy) =>
      show(request, 'update', replaceSolve(request.context, { replaces, level, strategy })),

    'solve-as-hint': (request, solveId, latestId) =>
      show(request, 'update', agreeToHint(request.context, solveId, latestId)),

    'solve-ask-end': (request, gameId) =>
      unlessRefused(request, showSolve(request.context, gameId), () =>
        update(endQuestion(request.own, gameId)),
      ),

    'solve-end': (request, gameId) =>
      unlessRefused(request, endSolve(request.context, gameId), () =>
        update({ content: request.own.t('solve.ended') }),
      ),

    'solve-keys': (request, gameId, step, key, count) =>
      show(request, 'update', enterScore(request.context, gameId, step, { [key]: count })),

    'solve-undo': (request, gameId, step, row) =>
      show(request, 'update', goBack(request.context, gameId, step, row)),

    'solve-ask-restart': (request, gameId, step) =>
      unlessRefused(request, showSolve(request.context, gameId), () =>
        update(restartQuestion(request.own, gameId, step)),
      ),

    'solve-restart': (request, gameId, step) =>
      show(request, 'update', goBack(request.context, gameId, step, 0)),

    'solve-back': (request, gameId, step) =>
      show(request, 'update', goBack(request.context, gameId, step, chosenNumber(request))),

    'solve-continue': (request, gameId) =>
      show(request, 'update', showSolve(request.context, gameId)),

    'solve-reveal': (request, gameId) =>
      unlessRefused(request, showSolve(request.context, gameId), ({ rules }) =>
        showModal(
          codeModal(
            request.own,
            makeId('solve-code', gameId),
            request.own.t('modal.reveal'),
            rules,
            { filled: readQuote(request.sourceText) },
          ),
        ),
      ),

    'solve-code'(request, gameId) {
      const { context, own, values } = request;
      const typed = values[0] ?? '';
      const outcome = checkScores(context, gameId, typed);
      if (isRefusal(outcome) && outcome.refused === 'bad-code') {
        const again = makeId('solve-reveal', gameId);
        return replyPrivately(withTryAgain(own, refusalMessage(own, outcome), again, typed));
      }
      return unlessRefused(request, outcome, (checked) => update(misscoredMessage(own, checked)));
    },
  }),
};
