import { PLAYERS, type Setup } from '../../engine/game.js';
import { GRADES, makeClues, parseClues } from '../../engine/riddle.js';
import { LEVEL_NAMES } from '../../engine/rules.js';
import type { Row } from '../../engine/score.js';

/** One value in a custom id. `parse` gives undefined for text that `make` could not have made. */
export interface Field<Value> {
  make(value: Value): string;
  parse(text: string): Value | undefined;
}

export const wholeNumber: Field<number> = {
  make: String,
  parse: (text) => (/^\d{1,15}$/.test(text) ? Number(text) : undefined),
};

export const flag: Field<boolean> = {
  make: (value) => (value ? '1' : '0'),
  parse: (text) => (text === '1' || text === '0' ? text === '1' : undefined),
};

export function oneOf<const Value extends string | number>(values: readonly Value[]): Field<Value> {
  return { make: String, parse: (text) => values.find((value) => String(value) === text) };
}

function byIndex<Value>(values: readonly Value[]): Field<Value> {
  return {
    make: (value) => String(values.indexOf(value)),
    parse: (text) => values.find((_, index) => String(index) === text),
  };
}

function matching(pattern: RegExp): Field<string> {
  return { make: String, parse: (text) => (pattern.test(text) ? text : undefined) };
}

export function optional<Value>(field: Field<Value>): Field<Value | null> {
  return {
    make: (value) => (value === null ? '' : field.make(value)),
    parse: (text) => (text === '' ? null : field.parse(text)),
  };
}

/**
 * Writes an object's values in the order of `fields`, separated by `joint`. A nested record needs a
 * different separator.
 */
function record<Value extends object>(
  joint: string,
  fields: { readonly [Key in keyof Value]: Field<Value[Key]> },
): Field<Value> {
  const keys = Object.keys(fields) as (keyof Value)[];
  return {
    make: (value) => keys.map((key) => fields[key].make(value[key])).join(joint),
    parse: (text) => {
      const parts = text.split(joint);
      const entries = keys.map((key, index) => [key, fields[key].parse(parts[index] ?? '')]);
      const valid =
        parts.length === keys.length && entries.every(([, value]) => value !== undefined);
      return valid ? Object.fromEntries(entries) : undefined;
    },
  };
}

export const snowflake = matching(/^\d{1,20}$/);
export const word = matching(/^[a-z-]{1,24}$/);
/** A guess. A secret code must never go into a custom id, which any client can read. */
export const guess = matching(/^[1-9a]{0,6}$/);
export const level = oneOf(LEVEL_NAMES);
/** A strategy's name may hold colons, so it is always an id's last field. */
export const strategy = matching(/^.{1,50}$/u);

export const setup = record<Setup>('.', {
  rules: record<Setup['rules']>(',', {
    pegs: wholeNumber,
    colours: wholeNumber,
    repeats: flag,
    guesses: wholeNumber,
  }),
  players: byIndex(PLAYERS),
  devious: flag,
});

export const grade = oneOf(GRADES);
/** A riddle's rows, which its players all see. */
export const clues: Field<readonly Row[]> = { make: makeClues, parse: (text) => parseClues(text) };
