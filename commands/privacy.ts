import { deferred, replyPrivately, toPlayer, unlessRefused, update } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { eraseData, exportData } from '../src/play/privacy.js';
import { makeId } from '../src/views/ids/custom-ids.js';
import { confirmation } from '../src/views/kit/controls.js';
import { erasedMessage, exportMessages, privacyMessage } from '../src/views/screens/privacy.js';

export const privacy: Command = {
  definition: slashCommand('privacy'),

  run: ({ own }) => replyPrivately(privacyMessage(own)),

  actions: {
    privacy: ({ own }) => replyPrivately(privacyMessage(own)),

    export: (request) =>
      deferred(request, 'private', exportData(request.context, request.fileLimit), (exported) => {
        const [message = null, ...more] = exportMessages(request.own, exported);
        return { message, followUps: more.map(toPlayer) };
      }),

    'ask-erase': ({ own }) =>
      update(
        confirmation(own, own.t('confirm.erase'), own.t('button.deleteData'), makeId('erase')),
      ),

    erase: (request) =>
      unlessRefused(request, eraseData(request.context), (erasure) =>
        erasure === 'erased'
          ? update(erasedMessage(request.own, erasure))
          : deferred(request, 'update', erasure.pending, (erased) => ({
              message: erasedMessage(request.own, erased),
            })),
      ),
  },
};
