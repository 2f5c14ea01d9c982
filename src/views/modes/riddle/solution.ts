import type { RiddleSolution } from '../../../play/modes/riddle/outcomes.js';
import { deductionLines } from '../../deductions/arguments.js';
import { makeId } from '../../ids/custom-ids.js';
import { buttonRow, pageButtons } from '../../kit/controls.js';
import { fittedPage, type Page } from '../../kit/embeds.js';
import { type Look, lookFor } from '../../kit/look.js';
import { codeText } from '../../kit/marks.js';
import type { Message } from '../../kit/message.js';
import { rowsText } from '../../kit/rows.js';
import { shownLines } from '../../screens/known.js';

const MOST_STEPS_A_PAGE = 6;
/** The bytes that a message has left for its steps, after the rows and the facts known so far. */
const MOST_BYTES_A_PAGE = 4000;

/**
 * The index of a page's first step. Steps are spread evenly, so that the last page never has just
 * one.
 */
function startOf(page: number, pages: number, steps: number): number {
  return Math.ceil((page * steps) / pages);
}

/**
 * Pages are counted by bytes, because one step can be ten times as long as another, and one
 * language can take three times the bytes of another.
 */
function countPages(look: Look, { board: { clues, rules }, steps }: RiddleSolution): number {
  const plain = lookFor({ ...look, emoji: new Map() }, rules);
  const texts = steps.map((step) => deductionLines(plain, clues, step).join('\n'));
  const fitsPage = (page: number, pages: number): boolean => {
    const own = texts.slice(
      startOf(page, pages, texts.length),
      startOf(page + 1, pages, texts.length),
    );
    return Buffer.byteLength(own.join('\n')) <= MOST_BYTES_A_PAGE;
  };
  for (let pages = Math.ceil(texts.length / MOST_STEPS_A_PAGE); pages < texts.length; pages++) {
    if (Array.from({ length: pages }).every((_, page) => fitsPage(page, pages))) return pages;
  }
  return Math.max(1, texts.length);
}

export function solutionMessage(look: Look, solution: RiddleSolution, asked: number): Message {
  const { t } = look;
  const { board, steps, solved } = solution;
  const { id, clues, rules, ending } = board;
  const pages = countPages(look, solution);
  const page = Math.min(asked, pages - 1);
  const start = startOf(page, pages, steps.length);
  const known = steps.slice(0, start).flatMap(({ facts }) => facts);
  const shown = steps.slice(start, startOf(page + 1, pages, steps.length));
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
