import { postBoard } from '../src/bot/answers.js';
import { type Command, described, slashCommand } from '../src/bot/command.js';
import { textOption } from '../src/bot/options.js';
import { guessInChannel, suggestInChannel } from '../src/play/guess.js';
import { keypadActions } from './keypad.js';

export const guess: Command = {
  definition: slashCommand('guess').addStringOption((option) =>
    described(option, 'code', 'option.code').setRequired(true).setAutocomplete(true),
  ),

  run: (request) =>
    postBoard(request, guessInChannel(request.context, textOption(request, 'code') ?? '')),

  suggest: (request, typed) => suggestInChannel(request.context, typed),

  actions: keypadActions,
};
