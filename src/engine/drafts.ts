import { type Code, codeOf, type Peg, repeatedPeg } from './code.js';
import type { Shape } from './rules.js';

/** Marks a slot of a draft that has no peg yet. It is not the digit 0, which is peg 10. */
export const EMPTY = '0';
export const MAX_DRAFTS = 5;

/** What a player has decided about the code. The bot neither checks nor adds to it. */
export interface Notes {
  /** The colours that they have crossed out, which can still be played. */
  readonly crossed: readonly Peg[];
  /** What each new row starts as: the held pegs, with the other slots empty. */
  readonly held: string;
}

/** A player's unplayed rows in one game, and their notes. */
export interface Drafts extends Notes {
  readonly rows: readonly string[];
  /** The row being edited. */
  readonly current: number;
  /** The slot that the next peg or Erase acts on, if one was picked. */
  readonly slot: number | null;
}

export type Edit =
  | { readonly kind: 'peg'; readonly peg: Peg }
  | { readonly kind: 'erase' | 'clear' | 'add' }
  | { readonly kind: 'slot' | 'row'; readonly index: number }
  | { readonly kind: 'copy'; readonly code: Code }
  | ({ readonly kind: 'notes' } & Notes);

export type EditFault =
  | { readonly kind: 'row-full' | 'too-many-drafts' }
  | { readonly kind: 'repeated' | 'not-in-play'; readonly peg: Peg };

export function blankDrafts(shape: Shape): Drafts {
  const held = EMPTY.repeat(shape.pegs);
  return { rows: [held], current: 0, slot: null, crossed: [], held };
}

export function currentRow(drafts: Drafts): string {
  return drafts.rows[drafts.current] ?? '';
}

/** The last slot with a peg that is not a held one, or -1. */
function lastPlaced({ held }: Notes, row: string): number {
  return [...row].findLastIndex((digit, slot) => digit !== EMPTY && digit !== held[slot]);
}

/** Whether a row has nothing in it but held pegs. */
export function isBlank(notes: Notes, row: string): boolean {
  return lastPlaced(notes, row) < 0;
}

export function holdsPegs({ held }: Notes): boolean {
  return [...held].some((digit) => digit !== EMPTY);
}

/** A row with the held pegs laid over it. */
export function withHeld({ held }: Notes, row: string): string {
  return [...held].map((digit, slot) => (digit === EMPTY ? (row[slot] ?? EMPTY) : digit)).join('');
}

export function editDrafts(shape: Shape, drafts: Drafts, edit: Edit): Drafts | EditFault {
  const row = currentRow(drafts);
  switch (edit.kind) {
    case 'peg':
      return placePeg(shape, drafts, edit.peg);
    case 'erase': {
      const slot = drafts.slot ?? lastPlaced(drafts, row);
      return slot < 0 ? drafts : withSlot(drafts, slot, EMPTY);
    }
    case 'clear':
      return drafts.rows.length > 1 && isBlank(drafts, row)
        ? { ...drafts, rows: drafts.rows.toSpliced(drafts.current, 1), current: 0, slot: null }
        : withRow(drafts, drafts.held);
    case 'slot':
      return { ...drafts, slot: edit.index < shape.pegs ? edit.index : null };
    case 'row':
      return edit.index < drafts.rows.length
        ? { ...drafts, current: edit.index, slot: null }
        : drafts;
    case 'add':
      return addRow(drafts, drafts.held);
    case 'copy':
      return addRow(drafts, edit.code);
    case 'notes':
      return withNotes(shape, drafts, edit);
  }
}

/**
 * Removes the row that was played and selects a blank one, so that a second tap on Submit cannot
 * play the next draft.
 */
export function clearPlayedRow(drafts: Drafts): Drafts {
  const others = drafts.rows.toSpliced(drafts.current, 1).filter((row) => !isBlank(drafts, row));
  return { ...drafts, rows: [...others, drafts.held], current: others.length, slot: null };
}

/** Rows that are not yet begun take the new held pegs, and the others stay as they were built. */
function withNotes(shape: Shape, drafts: Drafts, { crossed, held }: Notes): Drafts | EditFault {
  const twice = repeatedPeg(held.replaceAll(EMPTY, ''));
  if (twice && !shape.repeats) return { kind: 'repeated', peg: twice };
  const rows = drafts.rows.map((row) => (isBlank(drafts, row) ? held : row));
  return { ...drafts, rows, crossed, held };
}

function placePeg(shape: Shape, drafts: Drafts, peg: Peg): Drafts | EditFault {
  if (peg > shape.colours) return { kind: 'not-in-play', peg };
  const row = currentRow(drafts);
  const slot = drafts.slot ?? row.indexOf(EMPTY);
  if (slot < 0) return { kind: 'row-full' };
  const elsewhere = [...row].toSpliced(slot, 1).includes(codeOf([peg]));
  if (elsewhere && !shape.repeats) return { kind: 'repeated', peg };
  return withSlot(drafts, slot, codeOf([peg]));
}

/** Adds a row without overwriting a draft. It reuses a blank row if there is one. */
function addRow(drafts: Drafts, row: string): Drafts | EditFault {
  const blank = isBlank(drafts, currentRow(drafts))
    ? drafts.current
    : drafts.rows.findIndex((each) => isBlank(drafts, each));
  if (blank >= 0) return withRow({ ...drafts, current: blank }, row);
  if (drafts.rows.length >= MAX_DRAFTS) return { kind: 'too-many-drafts' };
  return { ...drafts, rows: [...drafts.rows, row], current: drafts.rows.length, slot: null };
}

function withSlot(drafts: Drafts, slot: number, digit: string): Drafts {
  return withRow(drafts, [...currentRow(drafts)].with(slot, digit).join(''));
}

function withRow(drafts: Drafts, row: string): Drafts {
  return { ...drafts, rows: drafts.rows.with(drafts.current, row), slot: null };
}
