import type { RiddleSolution } from '../../../play/modes/riddle/outcomes.js';
import { deductionLines } from '../../deductions/arguments.js';
import { makeId } from '../../ids/custom-ids.js';
import { buttonRow, pageButtons } from '../../kit/controls.js';
import { fittedPage, type Page } from '../../kit/embeds.js';
import { type Look, lookFor } from '../../kit/look.js';
import { codeText, rowsText } from '../../kit/marks.js';
import type { Message } from '../../kit/message.js';
import { shownLines } from '../../screens/known.js';

/** As many as fit one message in every language, with the rows and what is known. */
const MOST_STEPS_A_PAGE = 6;

export function solutionMessage(
  look: Look,
  { board, steps, solved }: RiddleSolution,
  asked: number,
): Message {
  const { t } = look;
  const { id, clues, rules, ending } = board;
  const pages = Math.max(1, Math.ceil(steps.length / MOST_STEPS_A_PAGE));
  const page = Math.min(asked, pages - 1);
  // The steps are shared evenly, so that the last page does not have one alone.
  const startOf = (each: number): number => Math.ceil((each * steps.length) / pages);
  const known = steps.slice(0, startOf(page)).flatMap(({ facts }) => facts);
  const shown = steps.slice(startOf(page), startOf(page + 1));
  const isLast = page === pages - 1;
  const write = (each: Look): Page => ({
    title: pages > 1 ? t('riddle.solution', { page: page + 1, pages }) : t('button.solution'),
    accent: 'aside',
    paragraphs: [
      rowsText(each, clues),
      shownLines(each, rules, known),
      ...shown.map((step) => deductionLines(each, clues, step)),
      [isLast && !solved && t('hint.stopsShort')],
      [isLast && t('ending.code', { code: codeText(each, ending.code) })],
    ],
  });
  const to = (each: number): string => makeId('solution-page', id, each);
  return fittedPage(lookFor(look, rules), write, {
    components: pages > 1 ? [buttonRow(...pageButtons(look, { page, pages }, to, 'primary'))] : [],
  });
}
