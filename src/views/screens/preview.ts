import { LEVELS } from '../../engine/rules.js';
import { scoreGuess } from '../../engine/score.js';
import { THEMES, type Theme } from '../../engine/settings.js';
import type { PanelState } from '../../play/outcomes/panel.js';
import { type Option, selectRow } from '../kit/controls.js';
import { embedsOf, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { ActionRow, Message } from '../kit/message.js';
import { withPicture } from '../kit/picture.js';
import { rowsText } from '../kit/rows.js';
import { FOLLOW } from './picks.js';

// Between them, these rows show all eight pegs and both keys.
const SAMPLE_CODE = '1527';
const SAMPLE = ['1234', '5678', SAMPLE_CODE].map((guess) => ({
  guess,
  score: scoreGuess(SAMPLE_CODE, guess),
}));

export function statusLine({ t }: Look, { status }: PanelState<unknown>): Line {
  return status !== 'saved' && t(`settings.${status}`);
}

export function previewMessage(
  look: Look,
  title: string,
  lines: readonly Line[],
  components: readonly ActionRow[],
): Message {
  const rules = { ...LEVELS.hard, guesses: SAMPLE.length };
  return withPicture(look, { rules, rows: SAMPLE, revealed: SAMPLE_CODE }, (_, image) => ({
    embeds: embedsOf({
      title,
      accent: 'aside',
      paragraphs: [lines, image ? [] : rowsText(look, SAMPLE)],
      image,
    }),
    components,
  }));
}

export function choose(options: readonly Option[], chosen: string | null): Option[] {
  return options.map((option) => ({ ...option, default: option.value === (chosen ?? FOLLOW) }));
}

export function themeSelect(
  { t }: Look,
  id: string,
  chosen: Theme | null,
  mayFollow: boolean,
): ActionRow {
  const themes = THEMES.map((theme) => ({
    label: t(`theme.${theme}`),
    description: t(`theme.${theme}.about`),
    value: theme,
  }));
  const follow = mayFollow ? [{ label: t('settings.followTheme'), value: FOLLOW }] : [];
  return selectRow(id, t('settings.theme'), choose([...follow, ...themes], chosen));
}
