import type { Board } from '../../play/outcomes/board.js';
import type { Hint, HintCost, StepAdvice } from '../../play/outcomes/coach.js';
import { deductionLines, pointerText } from '../deductions/arguments.js';
import { makeId } from '../ids/custom-ids.js';
import { type Button, button, buttonRow, confirmation } from '../kit/controls.js';
import { fittedPage, type Line, type Page } from '../kit/embeds.js';
import { type Look, lookFor } from '../kit/look.js';
import { codeOnNewLine, codeText } from '../kit/marks.js';
import type { ActionRow, Message } from '../kit/message.js';
import { rowText } from '../kit/rows.js';
import { MODE_VIEWS } from '../modes/index.js';
import { certainLines, shownLines } from './known.js';

const WARNINGS = {
  points: 'hint.warning',
  round: 'hint.warningMatch',
  unhelped: 'hint.warningRiddle',
} as const;

/** A player may have several games open, so a hint says which it is for. */
function gameName(look: Look, board: Board): string {
  return MODE_VIEWS[board.mode].title(look, board);
}

export function hintWarning(look: Look, board: Board, cost: HintCost): Message {
  const alone = cost === 'points' && (board.onlyPlayer !== null || look.place === 'dm');
  return confirmation(
    look,
    `**${gameName(look, board)}**\n${look.t(alone ? 'hint.warningAlone' : WARNINGS[cost])}`,
    look.t('button.takeHint'),
    makeId('hint', board.id, 1),
  );
}

/** How many rows a hint reads out, where none of them makes anything certain. */
const ROWS_READ = 2;

function scoreLines(look: Look, { rows, rules }: Hint): Line[] {
  if (rows.length === 0) return [look.t('hint.noRows')];
  return rows
    .map((row, index) => {
      const { black, white } = row.score;
      const told = look.t('hint.keysTell', { black, white, none: rules.pegs - black - white });
      return [rowText(look, row, index, rows.length), told];
    })
    .slice(-ROWS_READ)
    .flat();
}

/** Whether the steps so far have named every slot. */
function isSolved({ deduction, argued, more, stopsShort, remaining }: StepAdvice): boolean {
  return remaining === 1 && !stopsShort && (!deduction || (argued && !more));
}

/** What to say where the steps have run out. */
function lastLines(look: Look, advice: StepAdvice): Line[] {
  const { t } = look;
  const { deduction, argued, stopsShort, codes } = advice;
  const [only] = codes;
  if (only && isSolved(advice)) return [t('hint.solved', { code: codeOnNewLine(look, only) })];
  const why = t(stopsShort ? 'hint.stopsShort' : 'hint.noStep');
  if (codes.length === 0) return [why, t('hint.offerBest')];
  // The remaining codes may give the answer away, so they are listed only after another tap.
  if (deduction || !argued) return [why];
  return [
    why,
    t('hint.codesLeft', { count: codes.length }),
    ...codes.map((code) => codeText(look, code)),
  ];
}

function stepParagraphs(look: Look, hint: Hint, advice: StepAdvice): Line[][] {
  const { rows, rules } = hint;
  const { deduction, shown, argued, more, stopsShort, codes } = advice;
  const known = shownLines(look, rules, shown);
  if (!deduction) {
    return shown.length > 0 || stopsShort || codes.length > 0
      ? [known, lastLines(look, advice)]
      : [[look.t('hint.nothingCertain')], scoreLines(look, hint), [look.t('hint.offerBest')]];
  }
  return [
    known,
    rows.map(
      (row, index) => deduction.rows.includes(index) && rowText(look, row, index, rows.length),
    ),
    argued ? deductionLines(look, rows, deduction) : [pointerText(look, deduction)],
    argued && !more ? lastLines(look, advice) : [],
  ];
}

function paragraphsOf(look: Look, hint: Hint): Line[][] {
  const { t } = look;
  const { advice } = hint;
  if (advice.kind === 'deduced') return stepParagraphs(look, hint, advice);
  if (advice.kind === 'certainties') {
    const lines = certainLines(look, hint.rules, advice);
    return [lines.length > 0 ? lines : [t('hint.nothingCertain')]];
  }
  return [
    [t('hint.best', { guess: codeText(look, advice.guess) }), advice.probe && t('solve.probe')],
  ];
}

function onwardButton({ t }: Look, { gameId, rows, advice }: Hint): Button | false {
  if (advice.kind !== 'deduced') return button(t('button.hintSteps'), makeId('hint', gameId, 1));
  const { deduction, stepsSeen, argued, more, codes } = advice;
  const id = makeId('hint-step', gameId, rows.length, stepsSeen);
  if (deduction && !argued) return button(t('button.hintWhy'), id, 'primary');
  if (deduction && more) return button(t('button.hintNext'), id, 'primary');
  const offersCodes = codes.length > 0 && !isSolved(advice) && (deduction !== null || !argued);
  return offersCodes && button(t('button.hintCodes'), id, 'primary');
}

function shortcuts({ t }: Look, { gameId, advice }: Hint): ActionRow {
  return buttonRow(
    button(t('button.hintCertain'), makeId('hint', gameId, 2), 'plain', {
      disabled: advice.kind === 'certainties',
    }),
    button(t('button.hintBest'), makeId('hint', gameId, 3), 'plain', {
      disabled: advice.kind === 'suggestion',
    }),
  );
}

export function hintMessage(look: Look, board: Board, hint: Hint): Message {
  const { t } = look;
  const { gameId, rows, fromClues, advice } = hint;
  const onward = buttonRow(
    onwardButton(look, hint),
    button(t('button.guess'), makeId('keypad', gameId)),
  );
  const write = (each: Look): Page => ({
    title: fromClues ? t('button.hint') : t('hint.title', { rows: rows.length }),
    accent: 'aside',
    paragraphs: [
      [!fromClues && t('hint.remaining', { count: advice.remaining })],
      ...paragraphsOf(each, hint),
    ],
    footer: gameName(each, board),
  });
  return fittedPage(lookFor(look, hint.rules), write, {
    components: fromClues ? [onward] : [shortcuts(look, hint), onward],
  });
}
