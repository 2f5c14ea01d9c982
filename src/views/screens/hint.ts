import { pegsInPlay } from '../../engine/code.js';
import type { Board } from '../../play/outcomes/board.js';
import type { Advice, Hint, HintCost } from '../../play/outcomes/coach.js';
import { deductionLines, pointerText } from '../deductions/arguments.js';
import { knownLines } from '../deductions/facts.js';
import { makeId } from '../ids/custom-ids.js';
import type { Button } from '../kit/controls.js';
import { button, buttonRow, confirmation } from '../kit/controls.js';
import type { Line } from '../kit/embeds.js';
import { fittedPage, type Page } from '../kit/embeds.js';
import { type Look, lookFor } from '../kit/look.js';
import { codeText, colourText, rowText } from '../kit/marks.js';
import type { ActionRow, Message } from '../kit/message.js';
import { MODE_VIEWS } from '../modes/index.js';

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
  const alone = cost === 'points' && (board.sole !== null || look.place === 'dm');
  return confirmation(
    look,
    `**${gameName(look, board)}**\n${look.t(alone ? 'hint.warningAlone' : WARNINGS[cost])}`,
    look.t('button.takeHint'),
    makeId('hint', board.id, 1),
  );
}

/** How many rows a hint reads out, where none of them makes anything certain. */
const ROWS_READ = 2;

type Of<Kind extends Advice['kind']> = Extract<Advice, { kind: Kind }>;

function certainLines(look: Look, { rules }: Hint, { slots, counts }: Of<'certainties'>): string[] {
  const { t } = look;
  const names = (pegs: (typeof slots)[number], joint: 'and' | 'or'): string =>
    t.list(
      pegs.map((peg) => colourText(look, peg)),
      joint,
    );
  const absent = counts.filter(({ max }) => max === 0).map(({ peg }) => peg);
  const present = counts
    .filter(({ min }) => min > 0)
    .map(({ peg, min, max }) =>
      t(min === max ? 'hint.exactly' : 'hint.atLeast', {
        colour: colourText(look, peg),
        count: min,
      }),
    );
  const places = slots.flatMap((pegs, index) => {
    const slot = index + 1;
    const barred = pegsInPlay(rules.colours).filter(
      (peg) => !pegs.includes(peg) && !absent.includes(peg),
    );
    if (pegs.length === 1 || pegs.length <= barred.length) {
      return t('hint.slotIs', { slot, colours: names(pegs, 'or') });
    }
    return barred.length > 0 ? t('hint.slotIsNot', { slot, colours: names(barred, 'or') }) : [];
  });
  const missing = absent.length > 0 ? [t('hint.absent', { colours: names(absent, 'and') })] : [];
  const lines = [...missing, ...present, ...places];
  return lines.length > 0 ? lines : [t('hint.nothingCertain')];
}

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

function deductionParagraphs(look: Look, hint: Hint, advice: Of<'deduced'>): Line[][] {
  const { rows, rules } = hint;
  const { deduction, given, argued, more, remaining } = advice;
  if (!deduction) return [[look.t('hint.nothingCertain')], scoreLines(look, hint)];
  return [
    given > 0 ? knownLines(look, deduction.known, rules.repeats) : [],
    rows.map(
      (row, index) => deduction.rows.includes(index) && rowText(look, row, index, rows.length),
    ),
    argued ? deductionLines(look, rows, deduction) : [pointerText(look, deduction)],
    [argued && !more && remaining > 1 && look.t('hint.nothingMore')],
  ];
}

function paragraphsOf(look: Look, hint: Hint): Line[][] {
  const { t } = look;
  const { advice } = hint;
  if (advice.kind === 'deduced') return deductionParagraphs(look, hint, advice);
  if (advice.kind === 'certainties') return [certainLines(look, hint, advice)];
  return [
    [t('hint.best', { guess: codeText(look, advice.guess) }), advice.probe && t('solve.probe')],
  ];
}

function onwardButton({ t }: Look, { gameId, rows, advice }: Hint): Button {
  const idOf = (given: number, argued: boolean): string =>
    makeId('deduce', gameId, rows.length, { given, argued });
  if (advice.kind !== 'deduced') return button(t('button.hintSteps'), idOf(0, false));
  const { deduction, given, argued, more } = advice;
  return argued
    ? button(t('button.hintNext'), idOf(given + 1, false), 'primary', { disabled: !more })
    : button(t('button.hintWhy'), idOf(given, true), 'primary', { disabled: !deduction });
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
