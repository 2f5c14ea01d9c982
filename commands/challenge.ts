import { InteractionContextType } from 'discord-api-types/v10';
import { replyPublicly, showModal, toChannel, unlessRefused, update } from '../src/bot/answers.js';
import { type Command, described, slashCommand } from '../src/bot/command.js';
import { personOption } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { LEVELS } from '../src/engine/rules.js';
import {
  acceptChallenge,
  declineChallenge,
  proposeChallenge,
  setSecret,
  swapRoles,
  type Terms,
} from '../src/play/modes/challenge/invitations.js';
import type { Refusal } from '../src/play/outcomes/refusal.js';
import { makeId } from '../src/views/ids/custom-ids.js';
import { codeModal } from '../src/views/kit/controls.js';
import { invitationAnswered, invitationMessage } from '../src/views/modes/challenge/invitation.js';
import { liveBoard } from '../src/views/screens/board.js';
import { chosenLevel, levelOption } from './level-option.js';

function askForSecret(request: Request, terms: Terms | Refusal): Reply {
  return unlessRefused(request, terms, ({ level, opponentId }) => {
    const title = request.own.t('modal.secret');
    return showModal(
      codeModal(request.own, makeId('secret', level, opponentId), title, LEVELS[level]),
    );
  });
}

function propose(request: Request): Reply {
  const opponent = personOption(request, 'opponent') ?? null;
  return askForSecret(request, proposeChallenge(request.context, chosenLevel(request), opponent));
}

export const challenge: Command = {
  definition: slashCommand('challenge')
    .setContexts(InteractionContextType.Guild)
    .addStringOption(levelOption)
    .addUserOption((option) => described(option, 'opponent', 'option.opponent')),

  run: propose,

  actions: {
    challenge: propose,

    swap: (request, gameId) => askForSecret(request, swapRoles(request.context, gameId)),

    secret: (request, level, opponentId) =>
      unlessRefused(
        request,
        setSecret(request.context, { level, opponentId }, request.values[0] ?? ''),
        (set) =>
          replyPublicly(
            'rows' in set ? liveBoard(request.shared, set) : invitationMessage(request.shared, set),
          ),
      ),

    accept: (request, id) =>
      unlessRefused(request, acceptChallenge(request.context, id), (board) =>
        update(
          invitationAnswered(request.shared, 'accepted', request.context.actor.name),
          toChannel(liveBoard(request.shared, board)),
        ),
      ),

    decline: (request, id) =>
      unlessRefused(request, declineChallenge(request.context, id), (answer) =>
        update(invitationAnswered(request.shared, answer, request.context.actor.name)),
      ),
  },
};
