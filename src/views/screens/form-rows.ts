import { ComponentType } from 'discord-api-types/v10';
import type { Modal } from '../kit/message.js';

const LONGEST_DESCRIPTION = 100;
const BETWEEN_ROWS = ' · ';

function packed(rows: readonly string[]): string[] {
  const lines: string[] = [];
  for (const row of rows) {
    const joined = `${lines.at(-1)}${BETWEEN_ROWS}${row}`;
    if (lines.length > 0 && joined.length <= LONGEST_DESCRIPTION) lines.splice(-1, 1, joined);
    else lines.push(row);
  }
  return lines;
}

/**
 * Writes the latest rows that fit into the descriptions of a form's labels, for a form that has no
 * room for a block of text.
 */
export function withRowsInLabels(form: Modal, rows: readonly string[]): Modal {
  const lines = packed(rows);
  const fits =
    lines.length <= form.components.length &&
    lines.every((line) => line.length <= LONGEST_DESCRIPTION);
  if (!fits) return withRowsInLabels(form, rows.slice(1));
  const components = form.components.map((part, index) =>
    part.type === ComponentType.Label && lines[index]
      ? { ...part, description: lines[index] }
      : part,
  );
  return { ...form, components };
}
