import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import { embedsOf } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';

/** Newest first. Each has a `release.` entry in the catalogues. */
const RELEASES = ['1.2', '1.1', '1.0'] as const;

/** The addresses that the operator has given in the Developer Portal. */
export interface Policies {
  readonly privacyUrl: string | null;
  readonly termsUrl: string | null;
}

export interface BotInfo {
  readonly version: string;
  /** Where the operator takes reports of problems. */
  readonly supportUrl?: string;
  /** The policies are known only once Discord has described the application. */
  readonly policies?: () => Policies | undefined;
}

export function aboutMessage({ t }: Look, { version, supportUrl, policies }: BotInfo): Message {
  const { privacyUrl, termsUrl } = policies?.() ?? {};
  return {
    embeds: embedsOf({
      title: t('about.title', { version }),
      accent: 'aside',
      paragraphs: [
        [
          t('about.history'),
          ...RELEASES.map((release) => `**${release}** ${t(`release.${release}`)}`),
        ],
        [
          t('about.privacy'),
          ...(privacyUrl ? [t('about.privacyAt', { url: `<${privacyUrl}>` })] : []),
          ...(termsUrl ? [t('about.termsAt', { url: `<${termsUrl}>` })] : []),
        ],
        [supportUrl ? t('about.reportAt', { url: `<${supportUrl}>` }) : t('about.report')],
      ],
      footer: t('about.independent'),
    }),
    components: [buttonRow(button(t('button.privacy'), makeId('privacy')))],
  };
}
