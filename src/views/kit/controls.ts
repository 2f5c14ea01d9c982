import {
  type APIButtonComponentWithCustomId,
  type APIMessageComponentEmoji,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';
import { pegsInPlay } from '../../engine/code.js';
import type { Shape } from '../../engine/rules.js';
import type { Row } from '../../engine/score.js';
import { MAX_TYPED } from '../../engine/typing/read-guess.js';
import { makeId } from '../ids/custom-ids.js';
import { type Look, lookFor } from './look.js';
import { bareColourName, scoreText } from './marks.js';
import type { ActionRow, Message, Modal } from './message.js';
import { rowLabel } from './rows.js';

export type Button = APIButtonComponentWithCustomId;
export type Option = APISelectMenuOption;

export const MOST_OPTIONS = 25;
/** Discord allows five, but only four with emoji fit across a phone. */
const BUTTONS_A_ROW = 4;

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** A button with an emoji may go without a label. */
export function button(
  label: string | undefined,
  id: string,
  style: keyof typeof STYLES = 'plain',
  extra: { emoji?: APIMessageComponentEmoji; disabled?: boolean } = {},
): Button {
  return { type: ComponentType.Button, style: STYLES[style], label, custom_id: id, ...extra };
}

export function buttonRow(...buttons: readonly (Button | false | null)[]): ActionRow {
  return { type: ComponentType.ActionRow, components: buttons.filter((each) => !!each) };
}

/** As few rows as hold the buttons, filled evenly. */
export function buttonRows(buttons: readonly Button[], most = BUTTONS_A_ROW): ActionRow[] {
  const count = Math.ceil(buttons.length / most);
  const width = Math.ceil(buttons.length / count);
  return Array.from({ length: count }, (_, row) =>
    buttonRow(...buttons.slice(row * width, (row + 1) * width)),
  );
}

/** Previous and Next. `to` gives the id that opens a page. */
export function pageButtons(
  { t }: Look,
  { page, pages }: { readonly page: number; readonly pages: number },
  to: (page: number) => string,
  next: keyof typeof STYLES = 'plain',
): Button[] {
  return [
    button(t('button.previous'), to(Math.max(0, page - 1)), 'plain', { disabled: page === 0 }),
    button(t('button.next'), to(page + 1), next, { disabled: page === pages - 1 }),
  ];
}

export function selectRow(id: string, placeholder: string, options: Option[]): ActionRow {
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: id, placeholder, options }],
  };
}

/** Offers played rows, by their index. */
export function playedRowSelect(
  look: Look,
  id: string,
  placeholder: string,
  rows: readonly Row[],
  chosen?: number,
): ActionRow {
  const options = rows.map((row, index) => ({
    label: rowLabel(look, row, index),
    description: scoreText(look, row.score),
    value: String(index),
    default: index === chosen,
  }));
  return selectRow(id, placeholder, options.slice(-MOST_OPTIONS));
}

export function memberSelectRow(id: string, placeholder: string): ActionRow {
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.UserSelect, custom_id: id, placeholder }],
  };
}

/** Asks before something that cannot be undone. `backId` is what Cancel does. */
export function confirmation(
  { t }: Look,
  question: string,
  label: string,
  id: string,
  backId = makeId('cancel'),
): Message {
  const buttons = buttonRow(button(label, id, 'danger'), button(t('button.cancel'), backId));
  return { content: question, components: [buttons] };
}

/** A valid code of this shape, in the player's words. */
export function exampleCode(base: Look, { pegs, colours }: Shape): string {
  const look = lookFor(base, { colours });
  const inPlay = pegsInPlay(colours);
  return Array.from({ length: pegs }, (_, slot) =>
    bareColourName(look, inPlay[slot % colours] ?? 1),
  ).join(' ');
}

export function codeModal(
  base: Look,
  id: string,
  title: string,
  shape: Shape,
  { filled = '', label = '' } = {},
): Modal {
  const look = lookFor(base, shape);
  const letters = [...look.symbols.letters];
  return {
    custom_id: id,
    title,
    components: [
      {
        type: ComponentType.Label,
        label: label || look.t('modal.label', { pegs: shape.pegs }),
        description: look.t('modal.description', { letters: letters.join(' ') }),
        component: {
          type: ComponentType.TextInput,
          custom_id: 'code',
          style: TextInputStyle.Short,
          placeholder: exampleCode(look, shape),
          max_length: MAX_TYPED,
          ...(filled && { value: filled.slice(0, MAX_TYPED).toWellFormed() }),
        },
      },
    ],
  };
}
