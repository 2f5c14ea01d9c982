import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import { embedsOf } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';

export function privacyMessage({ t }: Look): Message {
  return {
    embeds: embedsOf({
      title: t('privacy.title'),
      accent: 'aside',
      paragraphs: [[t('privacy.stored')], [t('privacy.use')], [t('privacy.kept')]],
    }),
    components: [
      buttonRow(
        button(t('button.export'), makeId('export'), 'primary'),
        button(t('button.deleteData'), makeId('ask-erase'), 'danger'),
      ),
    ],
  };
}

export function exportMessage({ t }: Look, data: object): Message {
  return {
    content: t('privacy.exported'),
    files: [{ name: 'mastermind-data.json', data: Buffer.from(JSON.stringify(data, null, 1)) }],
    fallback: { content: t('privacy.cannotAttach') },
  };
}
