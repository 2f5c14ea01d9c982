import { DAILY_CAP, WEIGHTS } from '../../engine/points.js';
import { LEVEL_NAMES, LEVELS } from '../../engine/rules.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow, buttonRows, exampleCode, selectRow } from '../kit/controls.js';
import { embedsOf, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { markText } from '../kit/marks.js';
import type { ActionRow, Message } from '../kit/message.js';
import { fairView } from '../modes/fair.js';
import { MODE_VIEWS } from '../modes/index.js';
import type { HelpPage } from '../modes/mode-view.js';
import { choose } from './preview.js';

const OTHER_MODES = Object.values(MODE_VIEWS).filter((mode) => mode !== fairView);

export const HELP_PAGES: readonly HelpPage[] = [
  'rules',
  fairView.helpPage,
  'points',
  'modes',
  ...OTHER_MODES.map((mode) => mode.helpPage),
  'coach',
  'look',
];

function levelLines({ t }: Look): Line[] {
  return LEVEL_NAMES.map((level) => {
    const { pegs, colours, guesses, repeats } = LEVELS[level];
    const values = {
      level: t(`category.${level}`),
      pegs,
      colours,
      guesses,
      weight: WEIGHTS[level],
    };
    return t(repeats ? 'help.level' : 'help.levelNoRepeats', values);
  });
}

export function keyLines(look: Look): Line[] {
  return (['black', 'white'] as const).map((key) =>
    `${markText(look, `${key}-key`)} ${look.t(`help.${key}Key`)}`.trim(),
  );
}

/** The first page is the plain game's alone. The others start what they describe. */
function helpButtons(look: Look, page: HelpPage): ActionRow[] {
  const { t } = look;
  if (page === 'modes')
    return buttonRows(
      OTHER_MODES.map((mode) => mode.startButton(look)),
      2,
    );
  const mode = OTHER_MODES.find(({ helpPage }) => helpPage === page);
  const tutorial = button(t('button.tutorial'), makeId('tutorial', 0), 'success');
  return [
    mode ? buttonRow(mode.startButton(look)) : buttonRow(fairView.startButton(look), tutorial),
    buttonRow(button(t('help.modes.title'), makeId('help-modes'))),
  ];
}

export function helpMessage(look: Look, page: HelpPage): Message {
  const { t } = look;
  const example = exampleCode(look, LEVELS.normal);
  const note = Object.values(MODE_VIEWS).find(({ helpPage }) => helpPage === page)?.helpNote;
  const pages = HELP_PAGES.map((value) => ({ label: t(`help.${value}.title`), value }));
  return {
    embeds: embedsOf({
      title: t(`help.${page}.title`),
      accent: 'aside',
      paragraphs: [
        [t(`help.${page}`, { example, cap: DAILY_CAP })],
        page === 'rules' ? keyLines(look) : [],
        [page === 'rules' && t('help.play', { example })],
        [page === fairView.helpPage && t('help.turns')],
        page === 'points' ? levelLines(look) : [],
        page === 'modes' ? Object.values(MODE_VIEWS).map(({ pitch }) => t(pitch)) : [],
        [note && t(note)],
      ],
    }),
    components: [
      ...helpButtons(look, page),
      selectRow(makeId('help'), t('help.pick'), choose(pages, page)),
    ],
  };
}

export function welcomeMessage({ t }: Look): Message {
  return {
    content: t('help.welcome'),
    components: [buttonRow(button(t('button.tutorial'), makeId('tutorial', 0), 'success'))],
  };
}
