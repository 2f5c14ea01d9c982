import type { Drafts, EditFault } from '../../engine/drafts.js';
import type { Board, Played } from './board.js';

export interface Keypad {
  readonly board: Board;
  readonly drafts: Drafts;
  readonly notice: KeypadNotice | null;
}

export type KeypadNotice =
  | EditFault
  | { readonly kind: 'incomplete' | 'moved-on' }
  | { readonly kind: 'already-played'; readonly row: number };

export type Submitted =
  | ({ readonly kind: 'played' } & Played & Keypad)
  | ({ readonly kind: 'held' } & Keypad)
  | ({ readonly kind: 'played-before'; readonly row: number } & Keypad);
