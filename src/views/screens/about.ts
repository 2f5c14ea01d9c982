import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import { embedsOf } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';

/** Newest first. Each has a `release.` entry in the catalogues. */
const RELEASES = ['1.1', '1.0'] as const;

export interface BotInfo {
  readonly version: string;
  /** Where the operator takes reports of problems. */
  readonly supportUrl?: string;
}

export function aboutMessage({ t }: Look, { version, supportUrl }: BotInfo): Message {
  return {
    embeds: embedsOf({
      title: t('about.title', { version }),
      accent: 'aside',
      paragraphs: [
        [
          t('about.history'),
          ...RELEASES.map((release) => `**${release}** ${t(`release.${release}`)}`),
        ],
        [t('about.privacy')],
        [supportUrl ? t('about.reportAt', { url: `<${supportUrl}>` }) : t('about.report')],
      ],
      footer: t('about.independent'),
    }),
    components: [buttonRow(button(t('button.privacy'), makeId('privacy')))],
  };
}
