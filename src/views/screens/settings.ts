import { COLOUR_PEGS, COLOURS, type Colour } from '../../engine/code.js';
import { type PlayerSettings, SIZES } from '../../engine/settings.js';
import { PAINTS, PATTERNS } from '../../pictures/types.js';
import type { PanelState } from '../../play/outcomes/panel.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow, selectRow } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import { bareColourName, markEmoji } from '../kit/marks.js';
import type { ActionRow, Message } from '../kit/message.js';
import { parsePegStyles } from '../kit/peg-styles.js';
import { languageSelect } from './language-menu.js';
import { FOLLOW } from './picks.js';
import { choose, previewMessage, statusLine, themeSelect } from './preview.js';

type State = PanelState<PlayerSettings>;

function lookSelects(look: Look, { id, draft }: State, languagePage?: number): ActionRow[] {
  const { t } = look;
  const sizes = SIZES.map((size) => ({ label: t(`size.${size}`), value: size }));
  return [
    languageSelect(
      look,
      makeId('settings-pick', id, null, 'language'),
      draft.language,
      languagePage,
    ),
    themeSelect(look, makeId('settings-pick', id, null, 'theme'), draft.theme, true),
    selectRow(
      makeId('settings-pick', id, null, 'size'),
      t('settings.size'),
      choose(sizes, draft.size),
    ),
  ];
}

function pegSelects(look: Look, { id, draft }: State, peg: Colour): ActionRow[] {
  const { t } = look;
  const { paint = null, pattern = null } = parsePegStyles(draft.pegs)[peg] ?? {};
  const pegs = COLOUR_PEGS.map((each) => ({
    label: t('settings.pegOption', {
      colour: bareColourName(look, each),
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
    selectRow(makeId('settings-peg', id), t('settings.peg'), choose(pegs, String(peg))),
    selectRow(
      makeId('settings-pick', id, peg, 'paint'),
      t('settings.paint'),
      choose(paints, paint),
    ),
    selectRow(
      makeId('settings-pick', id, peg, 'pattern'),
      t('settings.pattern'),
      choose(patterns, pattern),
    ),
  ];
}

/**
 * The `/settings` panel, drawn in the look that its draft would give. With a `peg`, it shows that
 * peg's page.
 */
export function settingsMessage(
  look: Look,
  state: State,
  peg: Colour | null,
  languagePage?: number,
): Message {
  const { t } = look;
  const { id, draft } = state;
  const buttons = buttonRow(
    button(t('button.apply'), makeId('settings-apply', id), 'success'),
    button(t(peg ? 'button.back' : 'button.pegs'), makeId('settings-view', id, peg ? null : 1)),
    button(t('button.reset'), makeId('settings-reset', id, peg)),
  );
  const expectsPicture = peg !== null || draft.size !== 'emoji';
  const lines = [
    statusLine(look, state),
    t(peg ? 'settings.pegsIntro' : 'settings.intro'),
    look.theme === 'text' && expectsPicture && t('settings.noPictures'),
  ];
  const selects = peg ? pegSelects(look, state, peg) : lookSelects(look, state, languagePage);
  return previewMessage(look, t('settings.title'), lines, [...selects, buttons]);
}
