import { replyPrivately, unlessRefused, update } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { chosenNumber } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { COLOUR_PEGS, type Colour } from '../src/engine/code.js';
import type { Picked } from '../src/engine/picks.js';
import { applyPanel, previewPanel } from '../src/play/panels.js';
import { playerPanel } from '../src/play/settings.js';
import type { Message } from '../src/views/kit/message.js';
import { languagePageOf } from '../src/views/screens/language-menu.js';
import {
  PEG_RESET_PICKS,
  playerPick,
  RESET_PICKS,
  withPlayerPick,
} from '../src/views/screens/picks.js';
import { settingsMessage } from '../src/views/screens/settings.js';

function preview(
  request: Request,
  id: string,
  peg: Colour | null,
  picks: readonly Picked[] = [],
): Message {
  const { context } = request;
  const state = previewPanel(context, playerPanel(context, id, withPlayerPick), picks);
  return settingsMessage(request.ownLook(state.draft), state, peg);
}

function pick(request: Request, id: string, peg: Colour | null, field: string): Message {
  const page = languagePageOf(request.values[0]);
  if (page === undefined) return preview(request, id, peg, [chosen(request, peg, field)]);
  const state = previewPanel(request.context, playerPanel(request.context, id, withPlayerPick));
  return settingsMessage(request.ownLook(state.draft), state, null, page);
}

function apply(request: Request, id: string, picks: readonly Picked[] = []): Reply {
  const { context } = request;
  const outcome = applyPanel(context, playerPanel(context, id, withPlayerPick), picks);
  return unlessRefused(request, outcome, (state) =>
    update(settingsMessage(request.ownLook(state.draft), state, null)),
  );
}

const chosenPeg = (request: Request): Colour => COLOUR_PEGS[chosenNumber(request) - 1] ?? 1;
const chosen = (request: Request, peg: Colour | null, field: string): Picked =>
  playerPick(peg, field, request.values[0] ?? '');

export const settings: Command = {
  definition: slashCommand('settings'),

  run: (request) => replyPrivately(preview(request, request.context.interactionId, null)),

  actions: {
    'settings-view': (request, id, peg) => update(preview(request, id, peg)),

    'settings-peg': (request, id) => update(preview(request, id, chosenPeg(request))),

    'settings-pick': (request, id, peg, field) => update(pick(request, id, peg, field)),

    'settings-apply': (request, id) => apply(request, id),

    'settings-reset': (request, id, peg) =>
      peg ? update(preview(request, id, peg, PEG_RESET_PICKS)) : apply(request, id, RESET_PICKS),
  },
};
