import { replyPrivately, showModal, unlessRefused } from '../src/bot/answers.js';
import type { Handlers } from '../src/bot/command.js';
import { showKeypad, showSubmitted, unlessMistyped } from '../src/bot/game-messages.js';
import { chosenNumber } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import type { Edit } from '../src/engine/drafts.js';
import { showOptions } from '../src/play/give-up.js';
import { openKeypad, submitDraft, submitTyped, tapKeypad } from '../src/play/keypad.js';
import type { Board } from '../src/play/outcomes/board.js';
import { isRefusal } from '../src/play/outcomes/refusal.js';
import type { Modal } from '../src/views/kit/message.js';
import { readQuote } from '../src/views/kit/text.js';
import { pickedCode, pickForm, typeForm, withRepick } from '../src/views/screens/forms.js';
import { parseDraftChoice } from '../src/views/screens/keypad.js';
import { optionsMessage } from '../src/views/screens/options.js';
import { refusalMessage } from '../src/views/screens/refusal.js';

function tap(request: Request, gameId: number, more: boolean, edit: Edit): Reply {
  return unlessRefused(request, tapKeypad(request.context, gameId, edit), (keypad) =>
    showKeypad(request, keypad, more),
  );
}

function openForm(request: Request, gameId: number, form: (board: Board) => Modal | null): Reply {
  return unlessRefused(request, openKeypad(request.context, gameId), (keypad) => {
    const modal = form(keypad.board);
    return modal ? showModal(modal) : showKeypad(request, keypad);
  });
}

export const keypadActions: Handlers = {
  keypad: (request, gameId) =>
    unlessRefused(request, openKeypad(request.context, gameId), (keypad) =>
      showKeypad(request, keypad),
    ),

  more: (request, gameId, more) =>
    unlessRefused(request, openKeypad(request.context, gameId), (keypad) =>
      showKeypad(request, keypad, more),
    ),

  peg: (request, gameId, more, peg) => tap(request, gameId, more, { kind: 'peg', peg }),

  edit: (request, gameId, more, kind) => tap(request, gameId, more, { kind }),

  'pick-slot': (request, gameId) =>
    tap(request, gameId, true, { kind: 'slot', index: chosenNumber(request) }),

  'pick-draft': (request, gameId) =>
    tap(request, gameId, true, parseDraftChoice(request.values[0] ?? '')),

  submit: (request, gameId, more, turn) =>
    unlessRefused(request, submitDraft(request.context, gameId, turn), (submitted) =>
      showSubmitted(request, submitted, more),
    ),

  type: (request, gameId) => openForm(request, gameId, (board) => typeForm(request.own, board)),

  retype: (request, gameId) =>
    openForm(request, gameId, (board) =>
      typeForm(request.own, board, readQuote(request.sourceText)),
    ),

  typed(request, gameId, turn) {
    const typed = request.values[0] ?? '';
    const outcome = submitTyped(request.context, gameId, turn, typed);
    return unlessMistyped(request, typed, outcome, (submitted) =>
      showSubmitted(request, submitted),
    );
  },

  pick: (request, gameId) => openForm(request, gameId, (board) => pickForm(request.own, board)),

  repick: (request, gameId, picked) =>
    openForm(request, gameId, (board) => pickForm(request.own, board, picked)),

  picked(request, gameId, turn) {
    const { context, own, values } = request;
    const picked = pickedCode(values);
    const outcome = submitTyped(context, gameId, turn, picked);
    if (isRefusal(outcome) && 'retryIn' in outcome) {
      return replyPrivately(withRepick(own, refusalMessage(own, outcome), gameId, picked));
    }
    return unlessRefused(request, outcome, (submitted) => showSubmitted(request, submitted));
  },

  options: (request, gameId) =>
    unlessRefused(request, showOptions(request.context, gameId), (board) =>
      replyPrivately(optionsMessage(request.own, board, request.byUserInstall)),
    ),
};
