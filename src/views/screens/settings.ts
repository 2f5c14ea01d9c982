import { COLOURS, PEGS, type Peg } from '../../engine/code.js';
import { type PlayerSettings, SIZES, THEMES } from '../../engine/settings.js';
import { LANGUAGES } from '../../i18n/catalogues.js';
import { PAINTS, PATTERNS } from '../../pictures/types.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow, selectRow } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import { colourName, markEmoji } from '../kit/marks.js';
import type { ActionRow, Message } from '../kit/message.js';
import { makePegStyles, parsePegStyles } from '../kit/peg-styles.js';
import { choose, FOLLOW, languageSelect, previewMessage, themeSelect } from './preview.js';

export type SettingsState = 'saved' | 'preview' | 'applied';

/** The settings with one select's chosen value. */
export function withSetting(
  draft: PlayerSettings,
  field: 'language' | 'theme' | 'size',
  value: string | undefined,
): PlayerSettings {
  if (field === 'size') return { ...draft, size: SIZES.find((size) => size === value) ?? 'emoji' };
  const choices: readonly string[] = field === 'theme' ? THEMES : LANGUAGES;
  return { ...draft, [field]: choices.find((choice) => choice === value) ?? null };
}

/** Peg styles show only in pictures, so choosing one turns pictures on. */
export function withPegSetting(
  draft: PlayerSettings,
  peg: Peg,
  field: 'paint' | 'pattern',
  value: string | undefined,
): PlayerSettings {
  const styles = parsePegStyles(draft.pegs);
  const choices: readonly string[] = field === 'paint' ? PAINTS : PATTERNS;
  const style = { ...styles[peg], [field]: choices.find((choice) => choice === value) };
  const size = draft.size === 'emoji' ? 'small' : draft.size;
  return { ...draft, size, pegs: makePegStyles({ ...styles, [peg]: style }) };
}

function lookSelects(look: Look, draft: PlayerSettings): ActionRow[] {
  const { t } = look;
  const sizes = SIZES.map((size) => ({ label: t(`size.${size}`), value: size }));
  return [
    languageSelect(look, makeId('setting', draft, 'language'), draft.language),
    themeSelect(look, makeId('setting', draft, 'theme'), draft.theme, true),
    selectRow(makeId('setting', draft, 'size'), t('settings.size'), choose(sizes, draft.size)),
  ];
}

function pegSelects(look: Look, draft: PlayerSettings, peg: Peg): ActionRow[] {
  const { t } = look;
  const { paint = null, pattern = null } = parsePegStyles(draft.pegs)[peg] ?? {};
  const pegs = PEGS.map((each) => ({
    label: t('settings.pegOption', {
      colour: colourName(look, each),
      letter: COLOURS[each].letter,
    }),
    value: String(each),
    emoji: markEmoji(look, each),
  }));
  const paints = [
    { label: t('settings.followPaint'), value: FOLLOW },
    ...PAINTS.map((value) => ({
      label: t('settings.paintOption', { colour: t(`colour.${value}`) }),
      value,
    })),
  ];
  const patterns = [
    { label: t('settings.followPattern'), value: FOLLOW },
    ...PATTERNS.map((value) => ({ label: t(`pattern.${value}`), value })),
  ];
  return [
    selectRow(
      makeId('peg-setting', draft, peg, 'peg'),
      t('settings.peg'),
      choose(pegs, String(peg)),
    ),
    selectRow(
      makeId('peg-setting', draft, peg, 'paint'),
      t('settings.paint'),
      choose(paints, paint),
    ),
    selectRow(
      makeId('peg-setting', draft, peg, 'pattern'),
      t('settings.pattern'),
      choose(patterns, pattern),
    ),
  ];
}

/** `look` is the one that `draft` would give. With a peg, the page is that peg's. */
export function settingsMessage(
  look: Look,
  draft: PlayerSettings,
  state: SettingsState,
  peg: Peg | null = null,
): Message {
  const { t } = look;
  const buttons = buttonRow(
    button(t('button.apply'), makeId('apply-settings', draft), 'success'),
    button(t(peg ? 'button.back' : 'button.pegs'), makeId('settings-page', draft, peg ? null : 1)),
    button(t('button.reset'), makeId('reset-settings')),
  );
  const lines = [
    t(peg ? 'settings.pegsIntro' : 'settings.intro'),
    state !== 'saved' && t(`settings.${state}`),
  ];
  const selects = peg ? pegSelects(look, draft, peg) : lookSelects(look, draft);
  return previewMessage(look, t('settings.title'), lines, [...selects, buttons]);
}
