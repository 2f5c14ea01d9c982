import type { Erased, Exported } from '../../play/outcomes/privacy.js';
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
      paragraphs: [
        [t('privacy.stored'), t('privacy.races')],
        [t('privacy.use')],
        [t('privacy.kept')],
      ],
    }),
    components: [
      buttonRow(
        button(t('button.export'), makeId('export'), 'primary'),
        button(t('button.deleteData'), makeId('ask-erase'), 'danger'),
      ),
    ],
  };
}

const FILE_NAME = 'mastermind-data.json';

/** Each part gets a message of its own, because Discord also limits the size of a whole request. */
export function exportMessages({ t }: Look, { compressed, parts }: Exported): Message[] {
  const count = parts.length;
  const name = compressed ? `${FILE_NAME}.gz` : FILE_NAME;
  const packing = count > 1 ? t('privacy.inParts', { count }) : t('privacy.compressed');
  const content = compressed ? `${t('privacy.exported')}\n${packing}` : t('privacy.exported');
  return parts.map((data, part) => ({
    ...(part === 0 && { content }),
    files: [{ name: count > 1 ? `${name}.00${part + 1}` : name, data }],
    fallback: { content: t('privacy.cannotAttach') },
  }));
}

export function erasedMessage({ t }: Look, erased: Erased): Message {
  return { content: t(`privacy.${erased}`) };
}
