import type { PostWarnings } from '../../play/morning/outcomes.js';
import { type ActionValues, makeId } from '../ids/custom-ids.js';
import { type Button, button, buttonRow } from '../kit/controls.js';
import { embedsOf, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';

export type ServerPage = ActionValues<'server-page'>[1];

/** What a page of `/server` says about the options that were just saved. */
export interface PageExtras {
  readonly news?: readonly Line[];
  readonly warnings?: PostWarnings;
}

export interface PageFrame extends PageExtras {
  readonly panel: string;
  readonly applicationId: string;
}

/** A page that opens from the first one, and leads back to it. */
export function serverPage(
  { t }: Look,
  { panel, news = [] }: PageFrame,
  title: string,
  paragraphs: readonly (readonly Line[])[],
  buttons: readonly (Button | false)[],
): Message {
  return {
    embeds: embedsOf({ title, accent: 'aside', paragraphs: [news, ...paragraphs] }),
    components: [buttonRow(button(t('button.back'), makeId('server-view', panel)), ...buttons)],
  };
}

export function clockTime(hour: number): string {
  return `${String(hour).padStart(2, '0')}:00`;
}
