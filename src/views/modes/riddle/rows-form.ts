import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { MOST_OWN_ROWS, type OwnRows } from '../../../engine/riddle.js';
import type { Shape } from '../../../engine/rules.js';
import { lettersOf } from '../../../engine/symbols.js';
import { MAX_TYPED_ROWS } from '../../../engine/typing/rows/read-rows.js';
import { makeId } from '../../ids/custom-ids.js';
import { button, buttonRow } from '../../kit/controls.js';
import { embedsOf } from '../../kit/embeds.js';
import { type Look, lookFor } from '../../kit/look.js';
import { shortScore } from '../../kit/marks.js';
import type { Message, Modal } from '../../kit/message.js';
import { quoteLine, readQuote } from '../../kit/text.js';

/** Rows as the player could have typed them, one a line. */
export function typedRows(base: Look, { shape, clues }: OwnRows): string {
  const look = lookFor(base, shape);
  return clues
    .map(({ guess, score }) => `${lettersOf(look.symbols, guess)} ${shortScore(look, score)}`)
    .join('\n');
}

export function exampleRows(look: Look, joint: string): string {
  return [
    `RYGB ${shortScore(look, { black: 1, white: 2 })}`,
    `RRWK ${shortScore(look, { black: 0, white: 1 })}`,
  ].join(joint);
}

/**
 * The form for typing rows. When rows are being edited, `board` is the shape that they were read
 * on.
 */
export function rowsForm(look: Look, board: Shape | null, filled: string): Modal {
  const { t } = look;
  return {
    custom_id: makeId('rows-typed', board),
    title: t('title.ownRows'),
    components: [
      {
        type: ComponentType.Label,
        label: t('modal.rows'),
        description: t('modal.rowsHow', { most: MOST_OWN_ROWS }),
        component: {
          type: ComponentType.TextInput,
          custom_id: 'rows',
          style: TextInputStyle.Paragraph,
          placeholder: exampleRows(look, '\n'),
          max_length: MAX_TYPED_ROWS,
          ...(filled && { value: filled.slice(0, MAX_TYPED_ROWS).toWellFormed() }),
        },
      },
    ],
  };
}

/**
 * Quotes the typed rows above a refusal. They may fill the message's content, so the refusal goes
 * in an embed.
 */
export function withRowsKept(
  look: Look,
  refusal: Message,
  board: Shape | null,
  typed: string,
): Message {
  const { t } = look;
  const kept = typed.slice(0, MAX_TYPED_ROWS).replace(/[\r\n]+/g, ';');
  const again = button(t('button.editRows'), makeId('rows-form', board), 'primary');
  return {
    content: kept.trim() ? quoteLine(kept) : undefined,
    embeds: embedsOf({
      title: t('title.ownRows'),
      accent: 'lost',
      paragraphs: [[refusal.content]],
    }),
    components: [...(refusal.components ?? []), buttonRow(again)],
  };
}

/** The rows that `withRowsKept` put in a message, one a line. */
export function keptRows(content: string): string {
  return readQuote(content).replace(/\s*[;；]\s*/g, '\n');
}
