import type { Code, Peg } from '../../../engine/code.js';

/** A colour in a slot. Slots and rows count from 0 throughout. */
export interface Place {
  readonly slot: number;
  readonly peg: Peg;
}

/**
 * What helps to choose a guess: a colour is out, it is in (at least `count` times), a slot is that
 * colour, or it is not. A fact stays true as rows are added. Facts are stored, so keep their form.
 */
export type Fact =
  | { readonly kind: 'out'; readonly peg: Peg }
  | { readonly kind: 'in'; readonly peg: Peg; readonly count: number }
  | { readonly kind: 'is' | 'not'; readonly slot: number; readonly peg: Peg };

/** In `holds` and `made-of`, a colour is listed once for each of its pegs. */
export type Conclusion =
  | { readonly kind: 'absent' | 'holds' | 'made-of'; readonly pegs: readonly Peg[] }
  | { readonly kind: 'each-at-most'; readonly pegs: readonly Peg[]; readonly count: number }
  | { readonly kind: 'placed' | 'barred'; readonly places: readonly Place[] }
  | {
      readonly kind: 'exactly' | 'at-least' | 'at-most';
      readonly peg: Peg;
      readonly count: number;
    };

/** What the facts so far say, with what goes without saying. */
export interface Known {
  /** For each slot, the colours not yet ruled out there. */
  readonly slots: readonly (readonly Peg[])[];
  /** For each slot, its colour once a fact has named it. */
  readonly placed: readonly (Peg | null)[];
  /** For each colour in play, how often it can stand in the code. */
  readonly counts: readonly { readonly peg: Peg; readonly min: number; readonly max: number }[];
}

/** Which of a row's keys an argument counts: the black ones, or all. */
export type Keys = 'black' | 'all';

/** That a slot holds one of some colours, or a bound on a colour. */
export type Supposition =
  | { readonly kind: 'slot'; readonly slot: number; readonly pegs: readonly Peg[] }
  | { readonly kind: 'at-least' | 'at-most'; readonly peg: Peg; readonly count: number };

/** docs/coach.md gives each argument in words. A list of pegs names a colour once for each peg. */
export type Argument =
  | { readonly kind: 'code-full' | 'no-keys' | 'no-blacks' | 'all-keys' }
  | { readonly kind: 'last-colour'; readonly slot: number }
  | {
      readonly kind: 'last-slots';
      readonly pegs: readonly Peg[];
      readonly slots: readonly number[];
    }
  | { readonly kind: 'one-colour'; readonly peg: Peg }
  | {
      readonly kind: 'slots-left' | 'keys-short';
      readonly peg: Peg;
      /** The most slots, or keys, that the other colours can take. */
      readonly others: number;
    }
  | {
      readonly kind: 'keys-spent' | 'keys-needed' | 'missed-known' | 'missed-needed';
      readonly pegs: readonly Peg[];
    }
  | {
      readonly kind: 'keys-over' | 'blacks-over';
      /** One peg too many of a colour. */
      readonly pegs: readonly Peg[];
      /** The known pegs of other colours that earn the row a key as well. */
      readonly besides: readonly Peg[];
    }
  | { readonly kind: 'blacks-spent' | 'blacks-needed'; readonly slots: readonly number[] }
  | { readonly kind: 'one-wrong'; readonly slots: readonly number[]; readonly pegs: readonly Peg[] }
  | {
      readonly kind: 'would-be-white' | 'must-be-black' | 'white-elsewhere';
      readonly peg: Peg;
      /** How many pegs of that colour the argument is about. */
      readonly count: number;
      /** In how many slots the row can be right with that colour. */
      readonly right: number;
      /** The known pegs that earn all of the row's white keys. */
      readonly whites: readonly Peg[];
    }
  | {
      readonly kind: 'room';
      readonly pegs: readonly Peg[];
      /** How many of the row's keys must go to other colours than those. */
      readonly others: number;
      /** The known pegs of other colours that earn the row no key. */
      readonly besides: readonly Peg[];
    }
  | {
      readonly kind: 'blacks-room';
      readonly peg: Peg;
      /** The slots that can take the colour, and how many of them the row's other colours must have. */
      readonly slots: readonly number[];
      readonly others: number;
    }
  | { readonly kind: 'one-change'; readonly slot: number; readonly lead: number }
  | {
      readonly kind: 'lead' | 'tie';
      readonly keys: Keys;
      /** How many more keys the first row has than the second. */
      readonly lead: number;
      /** Whether that leaves out the keys which known pegs earn. */
      readonly net: boolean;
      /** The pegs that can make a lead. */
      readonly pegs: readonly Peg[];
      /** Their slots, where black keys are counted. */
      readonly slots: readonly number[];
    }
  | {
      readonly kind: 'overlap' | 'whole-code';
      /** The pegs that can earn a key in both rows. */
      readonly shared: readonly Peg[];
      /** The known pegs that earn a key in neither. */
      readonly besides: readonly Peg[];
    }
  | {
      readonly kind: 'suppose';
      readonly supposed: Supposition;
      /** How many codes fit it, what is known, and every row of the step but the last. */
      readonly cases: number;
      /** Those codes, if they are few enough to list. */
      readonly codes: readonly Code[];
      /** What they all do to the last row, where they agree. */
      readonly clash: { readonly keys: Keys; readonly too: 'many' | 'few' } | null;
    };

export interface Finding {
  /** The rows that it rests on, in the order in which the argument takes them. There may be none. */
  readonly rows: readonly number[];
  readonly argument: Argument;
  readonly fact: Conclusion;
}

export interface Deduction extends Finding {
  /** What it shows. None of them was shown before. */
  readonly facts: readonly Fact[];
  /** What was known before this step. */
  readonly known: Known;
}
