import { replyPrivately, unlessRefused, update } from '../src/bot/answers.js';
import { type Command, slashCommand } from '../src/bot/command.js';
import { eraseData, exportData } from '../src/play/privacy.js';
import { makeId } from '../src/views/ids/custom-ids.js';
import { confirmation } from '../src/views/kit/controls.js';
import { exportMessage, privacyMessage } from '../src/views/screens/privacy.js';

export const privacy: Command = {
  definition: slashCommand('privacy'),

  run: ({ own }) => replyPrivately(privacyMessage(own)),

  actions: {
    privacy: ({ own }) => replyPrivately(privacyMessage(own)),

    export: ({ own, context }) => replyPrivately(exportMessage(own, exportData(context))),

    'ask-erase': ({ own }) =>
      update(
        confirmation(own, own.t('confirm.erase'), own.t('button.deleteData'), makeId('erase')),
      ),

    erase: (request) =>
      unlessRefused(request, eraseData(request.context), () =>
        update({ content: request.own.t('privacy.erased') }),
      ),
  },
};
