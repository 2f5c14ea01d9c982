import { DAILY_CAP, WEIGHTS } from '../../engine/points.js';
import { LEVEL_NAMES, LEVELS } from '../../engine/rules.js';
import { scoreGuess } from '../../engine/score.js';
import { digitRange } from '../../engine/symbols.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow, buttonRows, exampleCode, selectRow } from '../kit/controls.js';
import { embedsOf, type Line } from '../kit/embeds.js';
import { type Look, lookFor } from '../kit/look.js';
import { codeText, markText, scoreText, showsDigits } from '../kit/marks.js';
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
  'numbers',
  'modes',
  ...OTHER_MODES.map((mode) => mode.helpPage),
  'coach',
  'look',
];

const NUMBER_GAME = { rules: LEVELS.numbers, players: 'everyone', devious: false } as const;

/** One digit of the guess is a bull, two are cows and one is not in the code. */
const SAMPLE = { code: '4271', guess: '1234' };

function levelLines(look: Look): Line[] {
  return LEVEL_NAMES.map((level) => {
    const { t, symbols } = lookFor(look, LEVELS[level]);
    const { pegs, colours, guesses, repeats } = LEVELS[level];
    const values = {
      level: t(`category.${level}`),
      pegs,
      colours,
      guesses,
      weight: WEIGHTS[level],
      ...digitRange(symbols),
    };
    return t(repeats ? 'help.level' : 'help.levelNoRepeats', values);
  });
}

export function keyLines(look: Look): Line[] {
  return (['black', 'white'] as const).map((key) =>
    `${markText(look, `${key}-key`)} ${look.t(`help.${key}Key`)}`.trim(),
  );
}

function sampleLine(look: Look): string {
  const { code, guess } = SAMPLE;
  return look.t('help.numbersExample', {
    code: codeText(look, code),
    guess: codeText(look, guess),
    score: scoreText(look, scoreGuess(code, guess)),
  });
}

/** The first page is the plain game's alone. The others start what they describe. */
function helpButtons(look: Look, page: HelpPage): ActionRow[] {
  const { t } = look;
  if (page === 'modes')
    return buttonRows(
      OTHER_MODES.map((mode) => mode.startButton(look)),
      2,
    );
  if (page === 'numbers') {
    const start = button(t('button.newGame'), makeId('again', NUMBER_GAME), 'primary');
    return [buttonRow(start, button(t('button.solo'), makeId('solo', 'numbers')))];
  }
  const mode = OTHER_MODES.find(({ helpPage }) => helpPage === page);
  const tutorial = button(t('button.tutorial'), makeId('tutorial', 0), 'success');
  return [
    mode ? buttonRow(mode.startButton(look)) : buttonRow(fairView.startButton(look), tutorial),
    buttonRow(button(t('help.modes.title'), makeId('help-modes'))),
  ];
}

export function helpMessage(general: Look, page: HelpPage): Message {
  const rules = page === 'numbers' ? LEVELS.numbers : LEVELS.normal;
  const look = lookFor(general, rules);
  const { t } = look;
  const teachesRules = page === 'rules' || page === 'numbers';
  const example = exampleCode(look, rules);
  const note = Object.values(MODE_VIEWS).find(({ helpPage }) => helpPage === page)?.helpNote;
  const pages = HELP_PAGES.map((value) => ({ label: t(`help.${value}.title`), value }));
  return {
    embeds: embedsOf({
      title: t(`help.${page}.title`),
      accent: 'aside',
      paragraphs: [
        [t(`help.${page}`, { example, cap: DAILY_CAP })],
        teachesRules ? keyLines(look) : [],
        [page === 'numbers' && sampleLine(look)],
        [teachesRules && t('help.play', { example, level: t('category.numbers') })],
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

/** The tutorial teaches colours, so a board of digits gives its rules in the welcome itself. */
export function welcomeMessage(look: Look): Message {
  const { t } = look;
  if (showsDigits(look)) return { content: t('help.welcome') };
  return {
    content: t('help.welcome'),
    components: [buttonRow(button(t('button.tutorial'), makeId('tutorial', 0), 'success'))],
  };
}
