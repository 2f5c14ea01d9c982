import { type Command, described, slashCommand } from '../src/bot/command.js';
import { postGame, unlessMistyped } from '../src/bot/game-messages.js';
import { textOption } from '../src/bot/options.js';
import { guessInChannel, suggestInChannel } from '../src/play/guess.js';
import { keypadActions } from './keypad.js';

export const guess: Command = {
  definition: slashCommand('guess').addStringOption((option) =>
    described(option, 'code', 'option.code').setRequired(true).setAutocomplete(true),
  ),

  run(request) {
    const typed = textOption(request, 'code') ?? '';
    const outcome = guessInChannel(request.context, typed);
    return unlessMistyped(request, typed, outcome, (played) => postGame(request, played));
  },

  suggest: (request, typed) => suggestInChannel(request.context, typed),

  actions: keypadActions,
};
