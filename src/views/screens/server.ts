import { LEVEL_NAMES } from '../../engine/rules.js';
import type { ServerSettings } from '../../engine/settings.js';
import type { PanelState } from '../../play/outcomes/panel.js';
import type { ServerSchedule } from '../../play/outcomes/server.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow, selectRow } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { championAlert } from './champion-settings.js';
import { languageSelect } from './language-menu.js';
import { postAlert } from './morning-settings.js';
import { nightAlert } from './night-settings.js';
import { choose, previewMessage, statusLine, themeSelect } from './preview.js';
import type { PageFrame } from './server-page.js';

interface Preview {
  readonly state: PanelState<ServerSettings>;
  /** The look that the picks give the server. The controls stay in the admin's own. */
  readonly sample: Look;
  readonly languagePage?: number;
}

/**
 * The first page of `/server`. It mentions the other pages' features only if one has stopped by
 * itself.
 */
export function serverMessage(
  look: Look,
  { panel: id, news = [] }: PageFrame,
  schedule: ServerSchedule,
  { state, sample, languagePage }: Preview,
): Message {
  const { t } = look;
  const { draft } = state;
  const levels = LEVEL_NAMES.map((level) => ({
    label: t('server.levelOption', { level: t(`category.${level}`) }),
    value: level,
  }));
  const lines = [
    ...news,
    statusLine(look, state),
    t('server.zone', { zone: schedule.zone }),
    postAlert(look, schedule.post),
    nightAlert(look, schedule.night),
    championAlert(look, schedule.champion),
    `\n${sample.t('server.sample')}`,
  ];
  return previewMessage(sample, t('server.title'), lines, [
    selectRow(makeId('server-pick', id, 'level'), t('server.level'), choose(levels, draft.level)),
    themeSelect(look, makeId('server-pick', id, 'theme'), draft.theme, false),
    languageSelect(look, makeId('server-pick', id, 'language'), draft.language, languagePage),
    buttonRow(
      button(t('button.apply'), makeId('server-apply', id), 'success'),
      button(t('button.rankings'), makeId('server-ranked', id, 0)),
    ),
    buttonRow(
      button(t('button.morningPost'), makeId('server-page', id, 'morning')),
      button(t('night.title'), makeId('server-page', id, 'night')),
      button(t('button.champion'), makeId('server-page', id, 'champion')),
    ),
  ]);
}
