import { replyPrivately, replyPublicly, unlessRefused, update } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { channelBoard, privateKeypad } from '../src/bot/game-messages.js';
import { isPrivate } from '../src/engine/modes.js';
import { symbolsInUse } from '../src/play/help.js';
import { noteTutorialOpened, startFirstGame } from '../src/play/tutorial.js';
import { replaceSoloQuestion } from '../src/views/modes/solo/messages.js';
import { HELP_PAGES, helpMessage } from '../src/views/screens/help.js';
import { tutorialMessage } from '../src/views/screens/tutorial.js';

export const help: Command = {
  definition: slashCommand('help'),

  run: ({ context, own }) =>
    replyPrivately(helpMessage(own, symbolsInUse(context) === 'digits' ? 'numbers' : 'rules')),

  actions: {
    help: ({ own, values }) =>
      update(helpMessage(own, HELP_PAGES.find((page) => page === values[0]) ?? 'rules')),

    'help-modes': ({ own }) => update(helpMessage(own, 'modes')),

    'other-games': ({ own }) => replyPrivately(helpMessage(own, 'modes')),

    tutorial({ context, own }, step) {
      if (step === 0) noteTutorialOpened(context);
      return update(tutorialMessage(own, step));
    },

    answer: ({ own }, step, answer) => update(tutorialMessage(own, step, answer)),

    // The usual welcome is left out, since it offers the tutorial that the player has just done.
    'first-game': (request) =>
      unlessRefused(request, startFirstGame(request.context), (game) => {
        const { own } = request;
        if (!('drafts' in game)) return replyPrivately(replaceSoloQuestion(own, game));
        return isPrivate(game.board.mode)
          ? replyPrivately(privateKeypad(request, game, 'usual', own.t('tutorial.alone')))
          : replyPublicly(channelBoard(request, game));
      }),
  },
};
