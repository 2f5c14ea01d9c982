import { replyPrivately, showModal, unlessRefused } from '../src/bot/answers.js';
import type { Handlers } from '../src/bot/command.js';
import { showKeypad, showSubmitted, unlessMistyped } from '../src/bot/game-messages.js';
import { chosenNumber } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { digitsOf } from '../src/engine/symbols.js';
import type { Key } from '../src/engine/taps.js';
import { showOptions } from '../src/play/board.js';
import { chooseKeypad, openKeypad, saveNotes, submitTyped, tapKeypad } from '../src/play/keypad.js';
import type { Keypad } from '../src/play/outcomes/keypad.js';
import { isRefusal } from '../src/play/outcomes/refusal.js';
import type { Modal } from '../src/views/kit/message.js';
import { readQuote } from '../src/views/kit/text.js';
import { pickedCode, pickForm, typeForm } from '../src/views/screens/forms.js';
import { parseDraftChoice } from '../src/views/screens/keypad.js';
import { chosenNotes, notesForm } from '../src/views/screens/notes.js';
import { optionsMessage } from '../src/views/screens/options.js';
import { refusalMessage } from '../src/views/screens/refusal.js';
import { withRepick } from '../src/views/screens/try-again.js';

function tap(request: Request, gameId: number, key: Key): Reply {
  return unlessRefused(request, tapKeypad(request.context, gameId, key), (submitted) =>
    showSubmitted(request, submitted),
  );
}

/** Opens the form that `form` makes for the game. If that is null, it shows the keypad instead. */
function openForm(request: Request, gameId: number, form: (keypad: Keypad) => Modal | null): Reply {
  return unlessRefused(request, openKeypad(request.context, gameId), (keypad) => {
    const modal = form(keypad);
    return modal ? showModal(modal) : showKeypad(request, keypad, 'keys');
  });
}

const FORMS = { keypad: () => null, pick: pickForm, type: typeForm };

export const keypadActions: Handlers = {
  keypad: (request, gameId) =>
    openForm(request, gameId, (keypad) => FORMS[keypad.way](request.own, keypad)),

  keys: (request, gameId) =>
    unlessRefused(request, chooseKeypad(request.context, gameId), (keypad) =>
      showKeypad(request, keypad),
    ),

  more: (request, gameId, more) =>
    unlessRefused(request, openKeypad(request.context, gameId), (keypad) =>
      showKeypad(request, keypad, more ? 'more' : 'usual'),
    ),

  peg: (request, gameId, _more, peg) => tap(request, gameId, { kind: 'peg', peg }),

  edit: (request, gameId, _more, kind) => tap(request, gameId, { kind }),

  'pick-slot': (request, gameId) =>
    tap(request, gameId, { kind: 'slot', index: chosenNumber(request) }),

  'pick-draft': (request, gameId) =>
    tap(request, gameId, parseDraftChoice(request.values[0] ?? '')),

  submit: (request, gameId, _more, turn) => tap(request, gameId, { kind: 'submit', turn }),

  notes: (request, gameId) => openForm(request, gameId, (keypad) => notesForm(request.own, keypad)),

  noted(request, gameId) {
    const outcome = saveNotes(request.context, gameId, (shape, before) =>
      chosenNotes(shape, before, request.values),
    );
    return unlessRefused(request, outcome, (keypad) => showKeypad(request, keypad));
  },

  type: (request, gameId) => openForm(request, gameId, (keypad) => typeForm(request.own, keypad)),

  retype: (request, gameId) =>
    openForm(request, gameId, (keypad) =>
      typeForm(request.own, keypad, readQuote(request.sourceText)),
    ),

  typed(request, gameId, turn) {
    const typed = request.values[0] ?? '';
    const outcome = submitTyped(request.context, gameId, turn, typed, 'type');
    return unlessMistyped(request, typed, outcome, (submitted) =>
      showSubmitted(request, submitted),
    );
  },

  pick: (request, gameId) => openForm(request, gameId, (keypad) => pickForm(request.own, keypad)),

  repick: (request, gameId, picked) =>
    openForm(request, gameId, (keypad) => pickForm(request.own, keypad, picked)),

  picked(request, gameId, turn) {
    const { context, own, values } = request;
    const picked = pickedCode(values);
    const outcome = submitTyped(context, gameId, turn, digitsOf(picked), 'pick');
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
