import type { Code, Peg } from './code.js';
import type { Shape } from './rules.js';

/** Stands in a draft row where there is no peg yet. */
export const EMPTY = '0';
export const MAX_DRAFTS = 5;

/** A player's unplayed rows in one game. */
export interface Drafts {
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
  | { readonly kind: 'copy'; readonly code: Code };

export type EditFault =
  | { readonly kind: 'row-full' | 'too-many-drafts' }
  | { readonly kind: 'repeated' | 'not-in-play'; readonly peg: Peg };

export function blankDrafts(shape: Shape): Drafts {
  return { rows: [EMPTY.repeat(shape.pegs)], current: 0, slot: null };
}

export function currentRow(drafts: Drafts): string {
  return drafts.rows[drafts.current] ?? '';
}

export function isBlank(row: string): boolean {
  return [...row].every((digit) => digit === EMPTY);
}

export function editDrafts(shape: Shape, drafts: Drafts, edit: Edit): Drafts | EditFault {
  const row = currentRow(drafts);
  switch (edit.kind) {
    case 'peg':
      return placePeg(shape, drafts, edit.peg);
    case 'erase': {
      const slot = drafts.slot ?? [...row].findLastIndex((digit) => digit !== EMPTY);
      return slot < 0 ? drafts : withSlot(drafts, slot, EMPTY);
    }
    case 'clear':
      return drafts.rows.length > 1 && isBlank(row)
        ? dropCurrentRow(shape, drafts)
        : withRow(drafts, EMPTY.repeat(shape.pegs));
    case 'slot':
      return { ...drafts, slot: edit.index < shape.pegs ? edit.index : null };
    case 'row':
      return edit.index < drafts.rows.length
        ? { ...drafts, current: edit.index, slot: null }
        : drafts;
    case 'add':
      return addRow(drafts, EMPTY.repeat(shape.pegs));
    case 'copy':
      return addRow(drafts, edit.code);
  }
}

/** Leaves a blank row under Submit, so that a second tap cannot play the next draft. */
export function clearPlayedRow(shape: Shape, drafts: Drafts): Drafts {
  const others = drafts.rows.toSpliced(drafts.current, 1).filter((row) => !isBlank(row));
  return { rows: [...others, EMPTY.repeat(shape.pegs)], current: others.length, slot: null };
}

function dropCurrentRow(shape: Shape, drafts: Drafts): Drafts {
  const rows = drafts.rows.toSpliced(drafts.current, 1);
  return rows.length === 0 ? blankDrafts(shape) : { rows, current: 0, slot: null };
}

function placePeg(shape: Shape, drafts: Drafts, peg: Peg): Drafts | EditFault {
  if (peg > shape.colours) return { kind: 'not-in-play', peg };
  const row = currentRow(drafts);
  const slot = drafts.slot ?? row.indexOf(EMPTY);
  if (slot < 0) return { kind: 'row-full' };
  const elsewhere = [...row].toSpliced(slot, 1).includes(String(peg));
  if (elsewhere && !shape.repeats) return { kind: 'repeated', peg };
  return withSlot(drafts, slot, String(peg));
}

/** Takes a blank row's place where there is one, so that no draft is overwritten. */
function addRow(drafts: Drafts, row: string): Drafts | EditFault {
  const blank = isBlank(currentRow(drafts)) ? drafts.current : drafts.rows.findIndex(isBlank);
  if (blank >= 0) return withRow({ ...drafts, current: blank }, row);
  if (drafts.rows.length >= MAX_DRAFTS) return { kind: 'too-many-drafts' };
  return { rows: [...drafts.rows, row], current: drafts.rows.length, slot: null };
}

function withSlot(drafts: Drafts, slot: number, digit: string): Drafts {
  return withRow(drafts, [...currentRow(drafts)].with(slot, digit).join(''));
}

function withRow(drafts: Drafts, row: string): Drafts {
  return { rows: drafts.rows.with(drafts.current, row), current: drafts.current, slot: null };
}
