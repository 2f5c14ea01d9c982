import {
  replyPrivately,
  replyPublicly,
  showModal,
  toChannel,
  toPlayer,
  unlessRefused,
  update,
} from '../src/bot/answers.js';
import { type Command, described, MULTIPLAYER_CONTEXTS, slashCommand } from '../src/bot/command.js';
import { personOption } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import {
  acceptChallenge,
  declineChallenge,
  proposeChallenge,
  setSecret,
  swapRoles,
  type Terms,
} from '../src/play/modes/challenge/invitations.js';
import { isRefusal, type Refusal } from '../src/play/outcomes/refusal.js';
import { readQuote } from '../src/views/kit/text.js';
import {
  invitationAnswered,
  invitationExpired,
  invitationMessage,
} from '../src/views/modes/challenge/invitation.js';
import { secretAsRead, secretForm, secretRefused } from '../src/views/modes/challenge/secret.js';
import { liveBoard } from '../src/views/screens/live-board.js';
import { chosenLevel, levelOption } from './level-option.js';

function askForSecret(request: Request, terms: Terms | Refusal, filled = ''): Reply {
  return unlessRefused(request, terms, ({ level, opponentId }) =>
    showModal(secretForm(request.own, level, opponentId, filled)),
  );
}

function propose(request: Request): Reply {
  const opponent = personOption(request, 'opponent') ?? null;
  return askForSecret(request, proposeChallenge(request.context, chosenLevel(request), opponent));
}

export const challenge: Command = {
  definition: slashCommand('challenge')
    .setContexts(...MULTIPLAYER_CONTEXTS)
    .addStringOption(levelOption)
    .addUserOption((option) => described(option, 'opponent', 'option.opponent')),

  run: propose,

  actions: {
    challenge: propose,

    swap: (request, gameId) => askForSecret(request, swapRoles(request.context, gameId)),

    'ask-secret': (request, level, opponentId) => {
      const opponent = opponentId === null ? null : { id: opponentId };
      const terms = proposeChallenge(request.context, level, opponent);
      return askForSecret(request, terms, readQuote(request.sourceText));
    },

    secret({ context, own, shared, values }, level, opponentId) {
      const typed = values[0] ?? '';
      const set = setSecret(context, { level, opponentId }, typed);
      if (isRefusal(set)) return replyPrivately(secretRefused(own, set, level, opponentId, typed));
      const { posted, code } = set;
      return replyPublicly(
        'rows' in posted ? liveBoard(shared, posted) : invitationMessage(shared, posted),
        toPlayer(secretAsRead(own, level, code)),
      );
    },

    accept: (request, id) =>
      unlessRefused(request, acceptChallenge(request.context, id), (board) =>
        board === 'expired'
          ? update(invitationExpired(request.shared))
          : update(
              invitationAnswered(request.shared, 'accepted', request.context.actor.name),
              toChannel(liveBoard(request.shared, board)),
            ),
      ),

    decline: (request, id) =>
      unlessRefused(request, declineChallenge(request.context, id), (answer) =>
        update(
          answer === 'expired'
            ? invitationExpired(request.shared)
            : invitationAnswered(request.shared, answer, request.context.actor.name),
        ),
      ),
  },
};
