import type { Retried, Retry } from '../../play/outcomes/coach.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import { fittedPage, type Page } from '../kit/embeds.js';
import { type Look, lookFor } from '../kit/look.js';
import type { ActionRow, Message, Modal } from '../kit/message.js';
import { rowsText } from '../kit/rows.js';
import { canBePicked, selectsForm, textForm } from '../screens/forms.js';
import { rulesLines } from '../screens/heading.js';
import { moveParagraphs } from './move.js';

function controls({ t }: Look, { gameId, rules, rows }: Retry): ActionRow[] {
  const form = (kind: 'pick' | 'type'): string => makeId('retry-form', gameId, rows.length, kind);
  return [
    buttonRow(
      canBePicked(rules) && button(t('button.pick'), form('pick'), 'primary'),
      button(t('button.type'), form('type')),
      button(t('button.back'), makeId('review-back', gameId)),
    ),
  ];
}

function titleOf({ t }: Look, { rows }: Retry): string {
  return t('retry.title', { row: rows.length + 1 });
}

export function retryMessage(look: Look, retry: Retry): Message {
  const write = (each: Look): Page => ({
    title: titleOf(each, retry),
    accent: 'aside',
    paragraphs: [rulesLines(each, retry.rules), rowsText(each, retry.rows), [each.t('retry.ask')]],
  });
  return fittedPage(lookFor(look, retry.rules), write, { components: controls(look, retry) });
}

export function retryForm(look: Look, retry: Retry, kind: 'pick' | 'type'): Modal {
  const { gameId, rules, rows } = retry;
  const form = kind === 'pick' && canBePicked(rules) ? selectsForm : textForm;
  return form(look, {
    id: makeId('retried', gameId, rows.length),
    title: titleOf(look, retry),
    shape: rules,
    rows: (each) => rowsText(each, rows),
  });
}

export function retriedMessage(look: Look, retried: Retried): Message {
  const { t } = look;
  const { rows, row, exact } = retried;
  const write = (each: Look): Page => ({
    title: titleOf(each, retried),
    accent: 'aside',
    paragraphs: [rowsText(each, [...rows, row]), ...moveParagraphs(each, row, rows)],
    footer: t(exact ? 'review.exact' : 'review.estimate'),
  });
  return fittedPage(lookFor(look, retried.rules), write, { components: controls(look, retried) });
}
