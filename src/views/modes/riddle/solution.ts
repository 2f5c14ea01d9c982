import type { RiddleSolution } from '../../../play/modes/riddle/outcomes.js';
import { deductionLines } from '../../deductions/arguments.js';
import { knownLines } from '../../deductions/facts.js';
import { makeId } from '../../ids/custom-ids.js';
import { buttonRow, pageButtons } from '../../kit/controls.js';
import { fittedPage, type Page } from '../../kit/embeds.js';
import { type Look, lookFor } from '../../kit/look.js';
import { codeText, rowsText } from '../../kit/marks.js';
import type { Message } from '../../kit/message.js';

/** As many as can be followed from one note of what is known, and fit a phone beside the rows. */
const STEPS_A_PAGE = 3;

export function solutionMessage(
  look: Look,
  { board, steps }: RiddleSolution,
  asked: number,
): Message {
  const { t } = look;
  const { id, clues, rules, ending } = board;
  const pages = Math.ceil(steps.length / STEPS_A_PAGE);
  const page = Math.min(asked, pages - 1);
  const shown = steps.slice(page * STEPS_A_PAGE, (page + 1) * STEPS_A_PAGE);
  const isLast = page === pages - 1;
  const write = (each: Look): Page => ({
    title: t('riddle.solution', { page: page + 1, pages }),
    accent: 'aside',
    paragraphs: [
      rowsText(each, clues),
      page > 0 && shown[0] ? knownLines(each, shown[0].known, rules.repeats) : [],
      ...shown.map((step) => deductionLines(each, clues, step)),
      [isLast && t('ending.code', { code: codeText(each, ending.code) })],
    ],
  });
  return fittedPage(lookFor(look, rules), write, {
    components: [
      buttonRow(
        ...pageButtons(look, { page, pages }, (to) => makeId('solution-page', id, to), 'primary'),
      ),
    ],
  });
}
