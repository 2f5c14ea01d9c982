import type { Drafts, EditFault } from '../../engine/drafts.js';
import type { Board } from './board.js';

export interface Keypad {
  readonly board: Board;
  readonly drafts: Drafts;
  readonly notice: KeypadNotice | null;
}

export type KeypadNotice =
  | EditFault
  | { readonly kind: 'incomplete' | 'moved-on' }
  | { readonly kind: 'already-played'; readonly row: number };

/** A game just begun, opened or moved in. */
export interface Played extends Keypad {
  /** This is the player's first game. */
  readonly newcomer: boolean;
}

/** `held` is a row that was not played, or that an earlier tap had played already. */
export type Submitted =
  ({ readonly kind: 'played' } & Played) | ({ readonly kind: 'held' } & Keypad);
