import { type Peg, pegsInPlay, pegsOf } from '../../engine/code.js';
import { currentRow, type Drafts, type Edit, MAX_DRAFTS } from '../../engine/drafts.js';
import { letterOf } from '../../engine/symbols.js';
import type { Board } from '../../play/outcomes/board.js';
import type { Keypad, KeypadNotice } from '../../play/outcomes/keypad.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow, buttonRows, type Option, selectRow } from '../kit/controls.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import {
  colourNames,
  colourWithEmoji,
  hasOwnPegs,
  markEmoji,
  pegMarks,
  slotName,
} from '../kit/marks.js';
import type { ActionRow, KeypadLayout, Message } from '../kit/message.js';
import { rowLabel } from '../kit/rows.js';
import { withEmoji } from '../kit/text.js';
import { MODE_VIEWS } from '../modes/index.js';
import { boardMessage, boardWithDraft } from './board.js';
import { heldLine, notedName } from './notes.js';
import { moreButtons } from './options.js';
import { playButtons } from './play-buttons.js';

/** A draft's pegs, with 0 for an empty slot. */
function slotsOf(row: string): (Peg | 0)[] {
  return pegsOf(row);
}

/** Writes a draft as letters, with brackets around the slot that is picked. */
function draftLetters(look: Look, row: string, picked: number | null = null, gap = ''): string {
  if (look.theme === 'text') return colourNames(look, row);
  return slotsOf(row)
    .map((peg) => (peg === 0 ? '_' : letterOf(look.symbols, peg)))
    .map((letter, slot) => (slot === picked ? `[${letter}]` : letter))
    .join(gap);
}

/** A picture draws the row being built, which leaves only the other drafts to write. */
function draftLines(look: Look, { rows, current, slot }: Drafts, pictured: boolean): Line[] {
  return rows.map((row, index) => {
    const editing = index === current;
    if (editing && pictured) return null;
    const marks = pegMarks(look, row);
    // Underscores run together, so without emoji beside them only gaps let the slots be counted.
    const letters = draftLetters(look, row, editing ? slot : null, marks ? '' : ' ');
    const pegs = hasOwnPegs(look) ? marks : `${marks} \`${letters}\``;
    const guess = look.theme === 'text' ? letters : pegs.trim();
    return editing
      ? look.t('keypad.current', { guess })
      : look.t('keypad.draft', { number: index + 1, guess });
  });
}

function noticeText(look: Look, notice: KeypadNotice): string {
  const { t } = look;
  switch (notice.kind) {
    case 'repeated':
      return t('typed.repeated', { colour: colourWithEmoji(look, notice.peg) });
    case 'not-in-play':
      return t('keypad.not-in-play', { colour: colourWithEmoji(look, notice.peg) });
    case 'already-played':
      return t('keypad.already-played', { row: notice.row + 1 });
    default:
      return t(`keypad.${notice.kind}`, { most: MAX_DRAFTS });
  }
}

function slotSelect(look: Look, { id }: Board, drafts: Drafts): ActionRow {
  const options = slotsOf(currentRow(drafts)).map((peg, slot) => ({
    label: look.t('keypad.slot', { slot: slot + 1, colour: slotName(look, peg) }),
    value: String(slot),
    emoji: markEmoji(look, peg === 0 ? 'empty-slot' : peg),
    default: slot === drafts.slot,
  }));
  return selectRow(makeId('pick-slot', id), look.t('keypad.pickSlot'), options);
}

function draftSelect(look: Look, { id, clues, rows }: Board, drafts: Drafts): ActionRow {
  const { t } = look;
  const options: Option[] = [
    ...drafts.rows.map((row, index) => ({
      label: t('keypad.draft', { number: index + 1, guess: draftLetters(look, row) }),
      value: `row ${index}`,
    })),
    { label: t('keypad.newDraft'), value: 'add' },
    ...[...clues, ...rows].map((row, index) => ({
      label: rowLabel(look, row, index),
      description: t('keypad.copy'),
      value: `copy ${row.guess}`,
    })),
  ];
  // A player's own rows may hold one guess twice, and Discord refuses a menu that repeats a value.
  const different = options.filter(
    ({ value }, index) => options.findIndex((other) => other.value === value) === index,
  );
  return selectRow(makeId('pick-draft', id), t('keypad.pickDraft'), different);
}

/** Reads a value of the drafts select. */
export function parseDraftChoice(value: string): Edit {
  const [kind, argument = ''] = value.split(' ');
  if (kind === 'copy') return { kind, code: argument };
  return kind === 'row' && /^\d$/.test(argument)
    ? { kind, index: Number(argument) }
    : { kind: 'add' };
}

function colourLabel(look: Look, peg: Peg): string | undefined {
  if (look.theme === 'text') return notedName(look, peg);
  const letter = hasOwnPegs(look) ? '' : letterOf(look.symbols, peg);
  return (look.crossed?.includes(peg) ? `${letter}✕` : letter) || undefined;
}

function controls(
  look: Look,
  { board, drafts }: Keypad,
  { more, byForm, withPrivacy = false }: KeypadLayout,
): ActionRow[] {
  const { t } = look;
  const { id } = board;
  if (more) {
    return [
      ...moreButtons(look, board, withPrivacy, true),
      slotSelect(look, board, drafts),
      draftSelect(look, board, drafts),
    ];
  }
  const moreId = makeId('more', id, true);
  if (byForm) return [playButtons(look, board, moreId)];
  const colours = pegsInPlay(board.rules.colours).map((peg) =>
    button(colourLabel(look, peg), makeId('peg', id, false, peg), 'plain', {
      emoji: markEmoji(look, peg),
    }),
  );
  // Submit is never disabled: a fast player taps it before the fourth peg has come back.
  const editing = buttonRow(
    button(t('button.erase'), makeId('edit', id, false, 'erase')),
    button(t('button.submit'), makeId('submit', id, false, board.rows.length), 'success'),
    button(t('button.more'), moreId),
  );
  return [...buttonRows(colours), editing];
}

/** A finished game has no keypad, only its board. */
export function keypadMessage(
  look: Look,
  keypad: Keypad,
  layout: KeypadLayout,
  content?: string,
): Message {
  const { board, drafts, notice } = keypad;
  if (board.ending) return boardMessage(look, board, { content });
  const modeLines = MODE_VIEWS[board.mode].keypadLines(look, board);
  if (board.waiting)
    return boardMessage(look, board, { content, below: modeLines, components: [] });
  const showsDraft = layout.more || !layout.byForm;
  const draft = showsDraft ? { row: currentRow(drafts), slot: drafts.slot } : undefined;
  return boardWithDraft({ ...look, crossed: drafts.crossed }, board, draft, (each, pictured) => ({
    content,
    below: [
      ...(showsDraft ? draftLines(each, drafts, pictured) : []),
      heldLine(each, drafts),
      showsDraft && drafts.slot !== null && each.t('keypad.picked', { slot: drafts.slot + 1 }),
      notice && withEmoji(each, '⚠️', noticeText(each, notice)),
      ...modeLines,
    ],
    components: controls(each, keypad, layout),
  }));
}
