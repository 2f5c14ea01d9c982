import { deferred, replyPrivately, showModal, unlessRefused } from '../src/bot/answers.js';
import type { Handlers } from '../src/bot/command.js';
import type { Becomes, Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import type { OwnRows } from '../src/engine/riddle.js';
import type { Shape } from '../src/engine/rules.js';
import { agreeToHint, rowsMustWait } from '../src/play/modes/riddle/fair-play.js';
import type { RowsAsked } from '../src/play/modes/riddle/outcomes.js';
import { enterRows, examineRows } from '../src/play/modes/riddle/own-rows.js';
import { isRefusal, type Refusal } from '../src/play/outcomes/refusal.js';
import { shape } from '../src/views/ids/own-rows.js';
import { ownRowsMessage } from '../src/views/modes/riddle/own-rows.js';
import {
  keptRows,
  rowsForm,
  typedRows,
  withRowsKept,
} from '../src/views/modes/riddle/rows-form.js';
import { refusalMessage } from '../src/views/screens/refusal.js';

function show(request: Request, becomes: Becomes, own: OwnRows, asked: RowsAsked = 'count'): Reply {
  return deferred(request, becomes, examineRows(request.context, own, asked), (examined) => ({
    message: ownRowsMessage(request.own, examined),
  }));
}

export function refuseRows(
  { own }: Request,
  refusal: Refusal,
  board: Shape | null,
  typed: string,
): Reply {
  return replyPrivately(withRowsKept(own, refusalMessage(own, refusal), board, typed));
}

/**
 * Typed rows are answered in a new message, because the form may have been opened from a riddle
 * that the player still wants.
 */
export function showTypedRows(
  request: Request,
  typed: string,
  board: Shape | null,
  isBoardFixed: boolean,
): Reply {
  const own = enterRows(request.context, typed, board, isBoardFixed);
  if (isRefusal(own)) return refuseRows(request, own, board, typed);
  const pending = examineRows(request.context, own, 'count').then((outcome) => {
    if (!isRefusal(outcome)) return { message: ownRowsMessage(request.own, outcome) };
    const refusal = refusalMessage(request.own, outcome);
    return { message: withRowsKept(request.own, refusal, board, typed) };
  });
  return { kind: 'deferral', becomes: 'private', pending };
}

function openForm(request: Request, board: Shape | null, filled: string): Reply {
  return unlessRefused(request, rowsMustWait(request.context), () =>
    showModal(rowsForm(request.own, board, filled)),
  );
}

export const rowsActions: Handlers = {
  'rows-form': (request, board) => openForm(request, board, keptRows(request.sourceText)),

  'rows-edit': (request, own) => openForm(request, own.shape, typedRows(request.own, own)),

  'rows-typed': (request, board) => showTypedRows(request, request.values[0] ?? '', board, false),

  'rows-board': (request, own) =>
    show(request, 'update', { ...own, shape: shape.parse(request.values[0] ?? '') ?? own.shape }),

  'rows-step': (request, own, step) => show(request, 'update', own, step),

  'rows-best': (request, own) => show(request, 'update', own, 'best'),

  'rows-as-hint': (request, own, latestId) =>
    unlessRefused(request, agreeToHint(request.context, own, latestId), () =>
      show(request, 'update', own),
    ),
};
