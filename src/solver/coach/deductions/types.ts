import type { Code, Peg } from '../../../engine/code.js';

/**
 * What helps to choose a guess: a colour is out, it is in (at least `count` times), a slot is that
 * colour, or it is not. A fact stays true as rows are added. Facts are stored, so keep their form.
 */
export type Fact =
  | { readonly kind: 'out'; readonly peg: Peg }
  | { readonly kind: 'in'; readonly peg: Peg; readonly count: number }
  | { readonly kind: 'is' | 'not'; readonly slot: number; readonly peg: Peg };

/** That the code has a colour in a slot. Slots and rows count from 0 throughout. */
export interface Place {
  readonly peg: Peg;
  readonly slot: number;
}

/** That the code has an `nth` peg of a colour, counting from 1. */
export interface Copy {
  readonly peg: Peg;
  readonly nth: number;
}

export type Claim = Place | Copy;

/** Claims that are true of the code, and claims that are false. */
export interface Conclusion {
  readonly has: readonly Claim[];
  readonly lacks: readonly Claim[];
}

/** What a score counts: a row's places that are right, its pegs in the code, or the code's pegs not in it. */
export type Counted = 'blacks' | 'keys' | 'missing';

/** docs/coach.md gives each reason in words. */
export type Reason =
  | { readonly kind: 'no-keys' | 'no-blacks' | 'swap' }
  | {
      readonly kind: 'last-colour';
      /** On a board without repeats, the known places, whose colours can stand nowhere else. */
      readonly used: readonly Claim[];
    }
  | {
      readonly kind: 'no-slot';
      /** Where each colour can still stand. */
      readonly claims: readonly Claim[];
      /** The places that are known. */
      readonly filled: readonly Claim[];
    }
  | { readonly kind: 'last-slots' | 'code-full' | 'code-needs'; readonly claims: readonly Claim[] }
  | { readonly kind: 'spent'; readonly of: Counted; readonly claims: readonly Claim[] }
  | {
      readonly kind: 'over';
      readonly of: Counted;
      /** Sets of claims that are one too many. The last of each is what the code lacks. */
      readonly excesses: readonly (readonly Claim[])[];
    }
  | {
      readonly kind: 'needed' | 'among';
      readonly of: Counted;
      /** Those that can still be true, and those that cannot. */
      readonly claims: readonly Claim[];
      readonly ruledOut: readonly Claim[];
    }
  | {
      readonly kind: 'white-if-in' | 'white-if-moved' | 'white-if-elsewhere';
      /** The known pegs that earn all of the row's white keys. */
      readonly whites: readonly Claim[];
      /** The row's pegs that are known to be in the code. */
      readonly claims: readonly Claim[];
      /** The row's places that are known to be wrong. */
      readonly ruledOut: readonly Claim[];
    }
  | {
      readonly kind: 'lead' | 'within';
      readonly of: 'blacks' | 'keys';
      /** What can make the first row's lead, or all that can earn it a key. */
      readonly claims: readonly Claim[];
      /** What the first row alone has, but is ruled out. */
      readonly ruledOut: readonly Claim[];
      /** What is known to earn a key in the second row alone. */
      readonly besides: readonly Claim[];
    }
  | {
      readonly kind: 'add-up';
      /** What is known to be in the code, but in neither row. */
      readonly besides: readonly Claim[];
    };

/** One link of an argument. Its rows are in the order in which its reason takes them. */
export interface Link extends Conclusion {
  readonly rows: readonly number[];
  readonly reason: Reason;
}

/** How a supposition fails. */
export type Clash =
  | {
      /** The row would count all of these claims, which are too many, or only these, which are too few. */
      readonly kind: 'many' | 'few';
      readonly row: number;
      readonly of: Counted | 'whites';
      readonly claims: readonly Claim[];
    }
  | {
      readonly kind: 'codes';
      /** Every code that is left, with a row that it does not fit. */
      readonly codes: readonly { readonly code: Code; readonly row: number }[];
    };

/** What is settled at some point of an argument, which is why a peg of a row cannot be right. */
export interface Settled {
  readonly placed: readonly Place[];
  /** The colours that stand in no other slot than those. Any that has no place is not in the code. */
  readonly usedUp: readonly Peg[];
}

export interface Supposition {
  readonly supposed: Conclusion;
  /** Before each link, and last before the clash. */
  readonly settled: readonly Settled[];
  readonly clash: Clash;
  /** The arguments for the step's other facts, which try other colours in the same slot. */
  readonly alike: readonly Deduction[];
}

export interface Deduction {
  /** Every row that the argument cites, ascending. There may be none. */
  readonly rows: readonly number[];
  /** What it shows. None of them was known before. */
  readonly facts: readonly Fact[];
  /** Without a supposition, the last link gives the facts, and any before it give bounds that it uses. */
  readonly links: readonly Link[];
  /** The links then lead from the opposite of the step's first fact to the clash. */
  readonly supposition: Supposition | null;
}
