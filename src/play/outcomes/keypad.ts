import type { Drafts, EditFault } from '../../engine/drafts.js';
import type { Way } from '../../engine/settings.js';
import type { Board } from './board.js';

export interface Keypad {
  readonly board: Board;
  readonly drafts: Drafts;
  /** What Guess opens for this player. */
  readonly way: Way;
  readonly notice: KeypadNotice | null;
}

export type KeypadNotice =
  | EditFault
  | { readonly kind: 'incomplete' | 'moved-on' }
  | { readonly kind: 'already-played'; readonly row: number };

/** A game that the player has just started, opened or guessed in. */
export interface Played extends Keypad {
  /** This is the player's first game. */
  readonly newcomer: boolean;
}

/** `not-played` means that this tap played no row, perhaps because an earlier tap already had. */
export type Submitted =
  | ({
      readonly kind: 'played';
      /** Set where this ended the first game that the player finished by keypad. */
      readonly mentionsForms?: boolean;
    } & Played)
  | ({ readonly kind: 'not-played' } & Keypad);
