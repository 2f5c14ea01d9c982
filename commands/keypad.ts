import {
  postBoard,
  replyPrivately,
  showModal,
  showPrivately,
  toChannel,
  toPlayer,
  unlessRefused,
  update,
  welcome,
} from '../src/bot/answers.js';
import type { Handlers } from '../src/bot/command.js';
import { chosenNumber } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import type { Edit } from '../src/engine/drafts.js';
import { isPrivate } from '../src/engine/modes.js';
import { openKeypad, submitDraft, submitTyped, tapKeypad } from '../src/play/keypad.js';
import type { Submitted } from '../src/play/outcomes/keypad.js';
import type { Refusal } from '../src/play/outcomes/refusal.js';
import { makeId } from '../src/views/ids/custom-ids.js';
import { codeModal } from '../src/views/kit/controls.js';
import { liveBoard } from '../src/views/screens/board.js';
import { keypadMessage, keypadSent, parseDraftChoice } from '../src/views/screens/keypad.js';

function tap(request: Request, gameId: number, more: boolean, edit: Edit): Reply {
  return unlessRefused(request, tapKeypad(request.context, gameId, edit), (keypad) =>
    update(keypadMessage(request.own, keypad, more)),
  );
}

/** A row played in the channel retires its keypad, and a new one follows the new board. */
function answerSubmit(request: Request, more: boolean, outcome: Submitted | Refusal): Reply {
  const { own, shared } = request;
  return unlessRefused(request, outcome, (submitted) => {
    const { board } = submitted;
    if (submitted.kind === 'held' || isPrivate(board.mode)) {
      return showPrivately(request, keypadMessage(own, submitted, more));
    }
    if (submitted.kind === 'played-before') return update(keypadSent(own, submitted.row));
    if (request.source !== 'private') return postBoard(request, submitted);
    return update(
      keypadSent(own, board.rows.length - 1),
      toChannel(liveBoard(shared, board)),
      ...welcome(request, submitted),
      ...(board.ending ? [] : [toPlayer(keypadMessage(own, submitted, more))]),
    );
  });
}

export const keypadActions: Handlers = {
  keypad: (request, gameId) =>
    unlessRefused(request, openKeypad(request.context, gameId), (keypad) =>
      replyPrivately(keypadMessage(request.own, keypad)),
    ),

  more: (request, gameId, more) =>
    unlessRefused(request, openKeypad(request.context, gameId), (keypad) =>
      update(keypadMessage(request.own, keypad, more)),
    ),

  peg: (request, gameId, more, peg) => tap(request, gameId, more, { kind: 'peg', peg }),

  edit: (request, gameId, more, kind) => tap(request, gameId, more, { kind }),

  'pick-slot': (request, gameId) =>
    tap(request, gameId, true, { kind: 'slot', index: chosenNumber(request) }),

  'pick-draft': (request, gameId) =>
    tap(request, gameId, true, parseDraftChoice(request.values[0] ?? '')),

  submit: (request, gameId, more, turn) =>
    answerSubmit(request, more, submitDraft(request.context, gameId, turn)),

  type: (request, gameId) =>
    unlessRefused(request, openKeypad(request.context, gameId), ({ board: { rows, rules } }) => {
      const title = request.own.t('modal.guess', { row: rows.length + 1, guesses: rules.guesses });
      return showModal(codeModal(request.own, makeId('typed', gameId, rows.length), title, rules));
    }),

  typed: (request, gameId, turn) =>
    answerSubmit(
      request,
      false,
      submitTyped(request.context, gameId, turn, request.values[0] ?? ''),
    ),
};
