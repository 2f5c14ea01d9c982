import { type APITextDisplayComponent, ComponentType } from 'discord-api-types/v10';
import { type Code, codeOf, PEGS, type Peg, pegsInPlay } from '../../engine/code.js';
import { withHeld } from '../../engine/drafts.js';
import type { Shape } from '../../engine/rules.js';
import { digitsOf } from '../../engine/symbols.js';
import type { Board } from '../../play/outcomes/board.js';
import type { Keypad } from '../../play/outcomes/keypad.js';
import { makeId } from '../ids/custom-ids.js';
import { escapeOrdinals } from '../kit/as-sent.js';
import { codeModal } from '../kit/controls.js';
import { type Look, lookFor } from '../kit/look.js';
import { markEmoji } from '../kit/marks.js';
import type { Modal } from '../kit/message.js';
import { MODE_VIEWS } from '../modes/index.js';
import { withRowsInLabels } from './form-rows.js';
import { crossedLine, heldLine, notedName } from './notes.js';

/** Discord allows a form this many parts, so a code of six pegs cannot use Pick. */
const MOST_FORM_PARTS = 5;
const LONGEST_FORM_TEXT = 4000;

function titleOf({ t }: Look, { rows, rules }: Board): string {
  return t('modal.guess', { row: rows.length + 1, guesses: rules.guesses });
}

/** All that a form for one code is made from. */
interface FormTerms {
  readonly id: string;
  readonly title: string;
  readonly shape: Shape;
  /** The rows to show in the form, because it covers the board. */
  rows(look: Look): string[];
}

function withRows(look: Look, terms: FormTerms, form: Modal): Modal {
  const rows = terms.rows(look);
  if (rows.length === 0) return form;
  if (form.components.length >= MOST_FORM_PARTS) {
    return withRowsInLabels(form, terms.rows({ ...look, lettersOnly: true }));
  }
  const content = escapeOrdinals(rows.join('\n'));
  if (content.length > LONGEST_FORM_TEXT) {
    return withRows({ ...look, emoji: new Map() }, terms, form);
  }
  const text: APITextDisplayComponent = { type: ComponentType.TextDisplay, content };
  return { ...form, components: [text, ...form.components] };
}

export function textForm(base: Look, terms: FormTerms, filled = ''): Modal {
  const look = lookFor(base, terms.shape);
  return withRows(look, terms, codeModal(look, terms.id, terms.title, terms.shape, { filled }));
}

export function canBePicked({ pegs }: Shape): boolean {
  return pegs <= MOST_FORM_PARTS;
}

/** The digit that types this peg, so that a form's values read as a typed guess on any board. */
function pickValue(peg: Peg): string {
  return digitsOf(codeOf([peg]));
}

export function selectsForm(base: Look, terms: FormTerms, filled = ''): Modal {
  const { id, title, shape } = terms;
  const look = lookFor(base, shape);
  const slots = Array.from({ length: shape.pegs }, (_, slot): Modal['components'][number] => ({
    type: ComponentType.Label,
    label: look.t('modal.slot', { slot: slot + 1 }),
    component: {
      type: ComponentType.StringSelect,
      custom_id: `slot-${slot + 1}`,
      options: pegsInPlay(shape.colours).map((peg) => ({
        label: notedName(look, peg),
        value: pickValue(peg),
        emoji: markEmoji(look, peg),
        default: filled[slot] === codeOf([peg]),
      })),
    },
  }));
  return withRows(look, terms, { custom_id: id, title, components: slots });
}

function termsOf(look: Look, { board, drafts }: Keypad, action: 'typed' | 'picked'): FormTerms {
  const notes = (each: Look): string[] =>
    [crossedLine(each), heldLine(each, drafts)].flatMap((line) => line || []);
  return {
    id: makeId(action, board.id, board.rows.length),
    title: titleOf(look, board),
    shape: board.rules,
    // With `lettersOnly` the rows go under the form's labels, which have no room for notes. The
    // menus show the notes anyway.
    rows: (each) => [
      ...MODE_VIEWS[board.mode].formRows(each, board),
      ...(each.lettersOnly ? [] : notes(each)),
    ],
  };
}

export function typeForm(look: Look, keypad: Keypad, filled = ''): Modal {
  const noted = { ...look, crossed: keypad.drafts.crossed };
  return textForm(noted, termsOf(look, keypad, 'typed'), filled);
}

export function pickForm(
  look: Look,
  keypad: Keypad,
  filled = withHeld(keypad.drafts, keypad.board.rows.at(-1)?.guess ?? ''),
): Modal | null {
  const noted = { ...look, crossed: keypad.drafts.crossed };
  return canBePicked(keypad.board.rules)
    ? selectsForm(noted, termsOf(look, keypad, 'picked'), filled)
    : null;
}

/** Whether Guess opens a form for this player. Where Pick cannot hold the code, it opens the keypad. */
export function guessesByForm({ way, board }: Keypad): boolean {
  return way === 'type' || (way === 'pick' && canBePicked(board.rules));
}

/** What a Pick form's menus hold. A value that no menu offers counts as no peg. */
export function pickedCode(values: readonly string[]): Code {
  const pegOf = (value: string) => PEGS.find((peg) => pickValue(peg) === value) ?? [];
  return codeOf(values.slice(0, MOST_FORM_PARTS).flatMap(pegOf));
}

/** The guess in a form of either kind, as text: Pick has a menu for each slot, and Type one field. */
export function guessInForm(values: readonly string[]): string {
  return values.length > 1 ? digitsOf(pickedCode(values)) : (values[0] ?? '');
}
