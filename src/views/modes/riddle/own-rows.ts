import { boardsFor, type OwnRows } from '../../../engine/riddle.js';
import { type Shape, sameShape } from '../../../engine/rules.js';
import { digitRange, symbolsOf } from '../../../engine/symbols.js';
import type { RowsExamined } from '../../../play/modes/riddle/outcomes.js';
import { deductionLines } from '../../deductions/arguments.js';
import { makeId } from '../../ids/custom-ids.js';
import { shape as shapeField } from '../../ids/own-rows.js';
import { type Button, button, buttonRow, selectRow } from '../../kit/controls.js';
import { fittedPage, type Line, type Page } from '../../kit/embeds.js';
import { type Look, lookFor } from '../../kit/look.js';
import { codeText, scoreLegend } from '../../kit/marks.js';
import type { ActionRow, Message } from '../../kit/message.js';
import { rowsText } from '../../kit/rows.js';
import { conflictText } from '../../screens/conflict.js';
import { rulesLines } from '../../screens/heading.js';
import { shownLines } from '../../screens/known.js';

/** The menu mixes boards of colours and of digits, so each is named in its own words. */
function boardName(look: Look, shape: Shape): string {
  const { t } = lookFor(look, shape);
  return t('rows.board', {
    colours: shape.colours,
    ...digitRange(symbolsOf(shape)),
    repeats: t(shape.repeats ? 'board.mayRepeat' : 'board.noneRepeat'),
  });
}

function boardMenu(look: Look, own: OwnRows): ActionRow[] {
  const options = boardsFor(own.clues).map((shape) => ({
    label: boardName(look, shape),
    value: shapeField.make(shape),
    default: sameShape(shape, own.shape),
  }));
  return options.length > 1
    ? [selectRow(makeId('rows-board', own), look.t('rows.otherBoard'), options)]
    : [];
}

function findings(look: Look, { own, remaining, advice }: RowsExamined): Line[][] {
  const { t } = look;
  if (advice?.kind === 'conflict')
    return [[conflictText(look, advice.rows)], [t('rows.howToCorrect')]];
  const count = [t(remaining === 1 ? 'rows.one' : 'hint.remaining', { count: remaining })];
  if (!advice) return [count];
  if (advice.kind === 'suggestion') {
    const guess = codeText(look, advice.guess);
    return [count, [t('hint.best', { guess }), advice.probe && t('solve.probe')]];
  }
  const { deduction, shown, more, stopsShort, codes } = advice;
  const none = deduction ? 'hint.noStep' : 'hint.nothingCertain';
  const onward =
    codes.length > 0
      ? [t('hint.codesLeft', { count: codes.length }), ...codes.map((code) => codeText(look, code))]
      : [t('hint.offerBest')];
  return [
    count,
    shownLines(look, own.shape, shown),
    deduction ? deductionLines(look, own.clues, deduction) : [],
    more ? [] : [t(stopsShort ? 'hint.stopsShort' : none), ...onward],
  ];
}

function helpButtons({ t }: Look, { own, remaining, advice }: RowsExamined): Button[] {
  if (remaining === 0) return [];
  if (remaining === 1) return [button(t('button.tryRiddle'), makeId('try-rows', own), 'primary')];
  return [
    advice?.kind === 'deduced'
      ? button(t('button.hintNext'), makeId('rows-step', own, advice.step + 1), 'primary', {
          disabled: !advice.more,
        })
      : button(t('button.hintSteps'), makeId('rows-step', own, 0), 'primary'),
    button(t('button.hintBest'), makeId('rows-best', own), 'plain', {
      disabled: advice?.kind === 'suggestion',
    }),
  ];
}

/**
 * Shows the rows as they were read, so that the player sees a typing mistake before using their one
 * answer.
 */
export function ownRowsMessage(base: Look, examined: RowsExamined): Message {
  const { own, remaining, advice } = examined;
  const look = lookFor(base, own.shape);
  const edit = button(
    look.t('button.editRows'),
    makeId('rows-edit', own),
    remaining === 0 ? 'primary' : 'plain',
  );
  const write = (each: Look): Page => ({
    title: look.t('title.ownRows'),
    accent: remaining === 0 ? 'lost' : advice ? 'aside' : 'playing',
    paragraphs: [
      rulesLines(each, { ...own.shape, guesses: 1 }),
      rowsText(each, own.clues),
      ...findings(each, examined),
    ],
    footer: each.theme === 'text' ? undefined : scoreLegend(each, false),
  });
  const help = helpButtons(look, examined);
  const buttons =
    help.length > 1 ? [buttonRow(...help), buttonRow(edit)] : [buttonRow(...help, edit)];
  return fittedPage(look, write, { components: [...buttons, ...boardMenu(look, own)] });
}
