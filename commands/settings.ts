import { replyPrivately, unlessRefused, update } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { chosenNumber } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { PEGS, type Peg } from '../src/engine/code.js';
import { DEFAULT_PLAYER_SETTINGS, type PlayerSettings } from '../src/engine/settings.js';
import { applySettings } from '../src/play/settings.js';
import { settingsMessage, withPegSetting, withSetting } from '../src/views/screens/settings.js';

/** Until Apply, the choices live in the message's own custom ids. */
function preview(request: Request, draft: PlayerSettings, peg: Peg | null = null): Reply {
  return update(settingsMessage(request.ownLook(draft), draft, 'preview', peg));
}

function apply(request: Request, draft: PlayerSettings): Reply {
  return unlessRefused(request, applySettings(request.context, draft), (saved) =>
    update(settingsMessage(request.ownLook(saved), saved, 'applied')),
  );
}

export const settings: Command = {
  definition: slashCommand('settings'),

  run: (request) => replyPrivately(settingsMessage(request.own, request.settings.player, 'saved')),

  actions: {
    setting: (request, draft, field) =>
      preview(request, withSetting(draft, field, request.values[0])),

    'peg-setting': (request, draft, peg, field) =>
      field === 'peg'
        ? preview(request, draft, PEGS[chosenNumber(request) - 1] ?? peg)
        : preview(request, withPegSetting(draft, peg, field, request.values[0]), peg),

    'settings-page': preview,

    'apply-settings': apply,

    'reset-settings': (request) => apply(request, DEFAULT_PLAYER_SETTINGS),
  },
};
