import { LEVEL_NAMES } from '../../engine/rules.js';
import { type ServerDefaults, THEMES } from '../../engine/settings.js';
import { LANGUAGES } from '../../i18n/catalogues.js';
import type { SeasonEnd, ServerState } from '../../play/outcomes/server.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow, MOST_OPTIONS, memberSelectRow, selectRow } from '../kit/controls.js';
import { embedsOf } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { nameList, oneLine, withEmoji } from '../kit/text.js';
import { winnersLine } from './leaderboard.js';
import { choose, languageSelect, previewMessage, themeSelect } from './preview.js';
import type { SettingsState } from './settings.js';

/** The defaults with one select's chosen value. */
export function withDefault(
  draft: ServerDefaults,
  field: keyof ServerDefaults,
  value: string | undefined,
): ServerDefaults {
  const choices: readonly string[] = { level: LEVEL_NAMES, theme: THEMES, language: LANGUAGES }[
    field
  ];
  const otherwise = field === 'language' ? null : draft[field];
  return { ...draft, [field]: choices.find((choice) => choice === value) ?? otherwise };
}

/** The controls stay in the admin's own look. `sample` is the one that `draft` gives the server. */
export function serverMessage(
  look: Look,
  sample: Look,
  { settings }: ServerState,
  draft: ServerDefaults,
  state: SettingsState,
): Message {
  const { t } = look;
  const levels = LEVEL_NAMES.map((level) => ({
    label: t('server.levelOption', { level: t(`category.${level}`) }),
    value: level,
  }));
  const lines = [
    t('server.intro'),
    t('server.zone', { zone: settings.zone }),
    t('season.current', { season: settings.season }),
    state !== 'saved' && t(`settings.${state}`),
  ];
  const speaks = `\n${sample.t('server.sample')}`;
  return previewMessage(
    sample,
    t('server.title'),
    [...lines, speaks],
    [
      selectRow(
        makeId('server-setting', draft, 'level'),
        t('server.level'),
        choose(levels, draft.level),
      ),
      themeSelect(look, makeId('server-setting', draft, 'theme'), draft.theme, false),
      languageSelect(look, makeId('server-setting', draft, 'language'), draft.language),
      buttonRow(
        button(t('button.apply'), makeId('apply-server', draft), 'success'),
        button(t('button.rankings'), makeId('ranked', 0)),
        button(t('button.newSeason'), makeId('ask-season')),
      ),
    ],
  );
}

export function rankedMessage(look: Look, { unranked }: ServerState, asked = 0): Message {
  const { t } = look;
  const pages = Math.ceil(unranked.length / MOST_OPTIONS);
  const page = asked < pages ? asked : 0;
  const shown = unranked.slice(page * MOST_OPTIONS, (page + 1) * MOST_OPTIONS);
  const options = shown.map(({ id, name }) => ({ label: oneLine(name ?? '') || id, value: id }));
  const players = nameList(
    look,
    shown.map(({ name }) => name),
  );
  return {
    embeds: embedsOf({
      title: t('ranked.title'),
      accent: 'aside',
      paragraphs: [
        [t('ranked.intro')],
        [shown.length > 0 ? t('ranked.off', { players }) : t('ranked.everyone')],
      ],
    }),
    components: [
      memberSelectRow(makeId('unrank'), t('ranked.takeOff')),
      ...(shown.length > 0 ? [selectRow(makeId('rank-again'), t('ranked.putBack'), options)] : []),
      buttonRow(
        button(t('button.back'), makeId('server')),
        pages > 1 && button(t('button.next'), makeId('ranked', page + 1)),
      ),
    ],
  };
}

export function seasonEndMessage(look: Look, { season, winners }: SeasonEnd): Message {
  const news = look.t('season.new', { ended: season, season: season + 1 });
  return {
    content: winners ? `${news}\n${withEmoji(look, '🏆', winnersLine(look, winners))}` : news,
  };
}
