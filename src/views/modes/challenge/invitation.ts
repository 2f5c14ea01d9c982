import type { Invited } from '../../../play/modes/challenge/outcomes.js';
import { makeId } from '../../ids/custom-ids.js';
import { button, buttonRow } from '../../kit/controls.js';
import type { Look } from '../../kit/look.js';
import type { Message } from '../../kit/message.js';
import { nameText } from '../../kit/text.js';

export function invitationMessage(look: Look, { id, level, maker, opponentId }: Invited): Message {
  const { t } = look;
  return {
    content: t('challenge.invitation', {
      opponent: `<@${opponentId}>`,
      maker: nameText(look, maker),
      level: t(`category.${level}`),
    }),
    ping: opponentId,
    components: [
      buttonRow(
        button(t('button.accept'), makeId('accept', id), 'success'),
        button(t('button.decline'), makeId('decline', id)),
      ),
    ],
  };
}

export function invitationAnswered(
  look: Look,
  answer: 'accepted' | 'declined' | 'withdrawn',
  player: string,
): Message {
  return { content: look.t(`challenge.${answer}`, { player: nameText(look, player) }) };
}

export function invitationExpired({ t }: Look): Message {
  return { content: t('refused.invitation-gone') };
}
