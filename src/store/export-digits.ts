import { codeOf, type Peg } from '../engine/code.js';
import { EMPTY } from '../engine/drafts.js';
import { letterOf, lettersOf, type Symbols, symbolsOf } from '../engine/symbols.js';

/**
 * SQL that shows a column of stored pegs as a player sees them: `a` becomes the digit 0. Boards of
 * colours have no `a`, so they are unchanged.
 */
export function asSeen(column: string): string {
  return `replace(${column}, '${codeOf([10])}', '0')`;
}

export interface StoredDrafts {
  readonly colours: number;
  readonly codes: string;
  readonly crossed: string;
  readonly held: string | null;
  readonly recent_taps: string | null;
}

/** A draft stores an empty slot as 0, which on a board of digits would be read as a digit. */
function rowAsSeen(symbols: Symbols, row: string): string {
  return row.replace(/\w/g, (peg) => (peg === EMPTY ? '_' : lettersOf(symbols, peg)));
}

function tapsAsSeen(symbols: Symbols, json: string): string {
  const digitOf = (peg: Peg): string => letterOf(symbols, peg);
  return JSON.stringify(JSON.parse(json), (key, value) => {
    if (key === 'held' || key === 'code') return rowAsSeen(symbols, value);
    if (key === 'rows') return value.map((row: string) => rowAsSeen(symbols, row));
    if (key === 'crossed') return value.map(digitOf);
    return key === 'peg' ? digitOf(value) : value;
  });
}

export function draftsAsSeen({ colours, ...drafts }: StoredDrafts): object {
  const symbols = symbolsOf({ colours });
  if (symbols.kind === 'colours') return drafts;
  const { codes, crossed, held, recent_taps } = drafts;
  return {
    ...drafts,
    codes: rowAsSeen(symbols, codes),
    crossed: lettersOf(symbols, crossed),
    held: held && rowAsSeen(symbols, held),
    recent_taps: recent_taps && tapsAsSeen(symbols, recent_taps),
  };
}
