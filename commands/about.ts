import { replyPrivately } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { aboutMessage } from '../src/views/screens/about.js';

export const about: Command = {
  definition: slashCommand('about'),

  run: ({ own, botInfo }) => replyPrivately(aboutMessage(own, botInfo)),
};
