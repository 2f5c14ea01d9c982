import { replyPrivately, replyPublicly, unlessRefused, update } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { channelBoard } from '../src/bot/game-messages.js';
import { LEVELS } from '../src/engine/rules.js';
import { symbolsAtHand } from '../src/play/help.js';
import { startGame } from '../src/play/start.js';
import { noteTutorialOpened } from '../src/play/tutorial.js';
import { HELP_PAGES, helpMessage } from '../src/views/screens/help.js';
import { tutorialMessage } from '../src/views/screens/tutorial.js';

const FIRST_GAME = { rules: LEVELS.easy, players: 'everyone', devious: false } as const;

export const help: Command = {
  definition: slashCommand('help'),

  run: ({ context, own }) =>
    replyPrivately(helpMessage(own, symbolsAtHand(context) === 'digits' ? 'numbers' : 'rules')),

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

    // No pointer to the tutorial follows this board: the player has just come from it.
    'first-game': (request) =>
      unlessRefused(request, startGame(request.context, FIRST_GAME), (played) =>
        replyPublicly(channelBoard(request, played)),
      ),
  },
};
