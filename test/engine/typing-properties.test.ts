import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGuess } from '../../src/engine/typing/read-guess.js';
import { suggestGuesses } from '../../src/engine/typing/suggest.js';
import { NAMES, VOCABULARIES } from './typing-vocabularies.js';

const RUNS = { seed: 1296, numRuns: 3000 };
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8];
const LETTERS = 'RYGBWKOP';
const EMOJI = ['🔴🟡🟢🔵⚪⚫🟠🟣', '🟥🟨🟩🟦⬜⬛🟧🟪', '❤💛💚💙🤍🖤🧡💜'].map((row) => [...row]);

function waysToType(digit, vocabulary) {
  const name = NAMES[digit - 1];
  const letter = LETTERS[digit - 1];
  return [
    name,
    name.toUpperCase(),
    name.slice(0, 3),
    letter,
    String(digit),
    String.fromCharCode(0xff10 + digit),
    `${digit}\ufe0f\u20e3`,
    `:${name}_circle:`,
    `<:${name}_:123456789012345678>`,
    ...EMOJI.flatMap((row) => [row[digit - 1], `${row[digit - 1]}\ufe0f`]),
    ...vocabulary.colours[digit],
  ];
}

const languages = fc.constantFrom(...Object.keys(VOCABULARIES));
const shapes = fc
  .record({
    pegs: fc.integer({ min: 3, max: 6 }),
    colours: fc.integer({ min: 2, max: 8 }),
    repeats: fc.boolean(),
  })
  .filter(({ pegs, colours, repeats }) => repeats || colours >= pegs);
const gaps = fc.constantFrom(' ', ', ', '-', '\u00a0', '、', ' and ', '** **', '\u200b ', '" "');

function typings(digits, vocabulary, keep = () => true) {
  const ways = digits.map((digit) =>
    fc.constantFrom(...waysToType(digit, vocabulary).filter(keep)),
  );
  return fc.tuple(...ways.map((way) => fc.tuple(way, gaps))).map((pairs) => ({
    typed: pairs.flat().join(''),
    forms: pairs.map(([way]) => formOf(way)),
  }));
}

function formOf(way) {
  if (/^[1-8１-８]/.test(way)) return 'digit';
  if (/^[A-Z]$/.test(way)) return 'letter';
  return /^\p{L}/u.test(way) ? 'name' : 'emoji';
}

/** Whether the digits, each counting the peg after it or each the one before, fill the row anew. */
function mayBeCounts(row, forms, width) {
  if (new Set(forms).size !== 2 || !forms.includes('digit')) return false;
  const text = row.map((peg, slot) => (forms[slot] === 'digit' ? peg : LETTERS[peg - 1])).join('');
  const literal = row.map((peg) => LETTERS[peg - 1]).join('');
  const counted = [
    text.replace(/(\d)(\D)/g, (_, count, letter) => letter.repeat(count)),
    text.replace(/(\D)(\d)/g, (_, letter, count) => letter.repeat(count)),
  ].find((each) => !/\d/.test(each) && each.length === width);
  return counted !== undefined && counted !== literal;
}

const digits = (minLength, maxLength) =>
  fc.array(fc.integer({ min: 1, max: 8 }), { minLength, maxLength });

/** Text near enough to a guess to reach every branch, and text that is nothing like one. */
function noise(vocabulary) {
  const piece = fc.oneof(
    fc.constantFrom(...DIGITS.flatMap((digit) => waysToType(digit, vocabulary))),
    fc.constantFrom('r', 'y', 'g', 'b', 'gr', 'or', 'ro', 'br', 'bla', '1', ...vocabulary.and),
    fc.constantFrom(...':<>@_0', '\u20e3', '\u0301', '\u3099', 'ﾞ', '\u200d', '\ud83d', '\udd34'),
  );
  const spaced = fc.tuple(piece, fc.constantFrom('', ' ', ' ', ',')).map((pair) => pair.join(''));
  return fc.oneof(
    { weight: 8, arbitrary: fc.array(spaced, { maxLength: 6 }).map((parts) => parts.join('')) },
    fc.string({ unit: 'binary', maxLength: 250, size: 'max' }),
    fc.string({ unit: 'grapheme' }),
    fc.string(),
  );
}
const noisyGuesses = fc.oneof(
  ...Object.values(VOCABULARIES).map((vocabulary) =>
    fc.tuple(noise(vocabulary), shapes, fc.constant(vocabulary)),
  ),
);

test('any row, typed in any mix of English forms, is read or refused as the rules say', () => {
  const rows = digits(1, 7).chain((row) =>
    fc.tuple(fc.constant(row), typings(row, VOCABULARIES.en)),
  );
  fc.assert(
    fc.property(rows, shapes, ([row, { typed, forms }], shape) => {
      const reading = readGuess(typed, shape, VOCABULARIES.en);
      if (mayBeCounts(row, forms, shape.pegs)) expect(reading.kind).toBe('counts');
      else if (Math.max(...row) > shape.colours) expect(reading.kind).toBe('not-in-play');
      else if (row.length !== shape.pegs) {
        expect(reading).toEqual({ kind: 'wrong-length', count: row.length });
      } else if (!shape.repeats && new Set(row).size < row.length) {
        expect(reading.kind).toBe('repeated');
      } else expect(reading).toEqual({ kind: 'code', code: row.join('') });
    }),
    RUNS,
  );
});

test("a language's names mix with English names, letters, digits and emoji", () => {
  // These two have a second meaning in some languages, and examples of their own.
  const plain = (way) => way !== 'Y' && way !== 'bla';
  const rows = fc
    .tuple(digits(3, 6), languages)
    .chain(([row, language]) =>
      fc.tuple(fc.constant({ row, language }), typings(row, VOCABULARIES[language], plain)),
    );
  fc.assert(
    fc.property(rows, ([{ row, language }, { typed, forms }]) => {
      const shape = { pegs: row.length, colours: 8, repeats: true };
      const reading = readGuess(typed, shape, VOCABULARIES[language]);
      const field = mayBeCounts(row, forms, row.length) ? 'literal' : 'code';
      expect(reading[field]).toBe(row.join(''));
    }),
    RUNS,
  );
});

test('no language, however badly it clashes, changes a guess that English accepts', () => {
  const clashing = fc.array(
    fc.constantFrom(...NAMES, ...LETTERS, 'gr', 'red blue', 'and', '1', ''),
  );
  const vocabularies = fc.oneof(
    languages.map((language) => VOCABULARIES[language]),
    fc.record({
      colours: fc.record(Object.fromEntries(DIGITS.map((digit) => [digit, clashing]))),
      and: clashing,
      emoji: fc.constant(VOCABULARIES.en.emoji),
    }),
  );
  const shape = { pegs: 3, colours: 8, repeats: true };
  let accepted = 0;
  fc.assert(
    fc.property(noise(VOCABULARIES.en), vocabularies, (typed, vocabulary) => {
      const english = readGuess(typed, shape, VOCABULARIES.en);
      const other = readGuess(typed, shape, vocabulary);
      if (english.kind !== 'code') return;
      accepted++;
      expect(other).toEqual(english);
    }),
    RUNS,
  );
  expect(accepted).toBeGreaterThan(30);
});

test('any text gives a legal code, or a fault that is safe to quote', () => {
  fc.assert(
    fc.property(noisyGuesses, ([typed, shape, vocabulary]) => {
      const reading = readGuess(typed, shape, vocabulary);
      if (reading.kind === 'code') {
        expect(reading.code).toMatch(new RegExp(`^[1-${shape.colours}]{${shape.pegs}}$`));
        if (!shape.repeats) expect(new Set(reading.code).size).toBe(shape.pegs);
      } else if ('word' in reading) {
        expect(reading.word).toMatch(/^[^\p{Cc}\p{Cf}\p{Cs}]+$/u);
        expect(reading.word.length).toBeLessThanOrEqual(32);
      }
    }),
    RUNS,
  );
});

test("Enter plays what was typed, and suggestions keep to Discord's limits", () => {
  fc.assert(
    fc.property(noisyGuesses, ([typed, shape, vocabulary]) => {
      const suggestions = suggestGuesses(typed, shape, vocabulary);
      const [first, ...later] = suggestions.map((text) => readGuess(text, shape, vocabulary));
      if (first) expect(first).toEqual(readGuess(typed, shape, vocabulary));
      for (const { kind } of later) expect(['code', 'wrong-length']).toContain(kind);
      for (const text of suggestions) expect(text.length).toBeLessThanOrEqual(100);
      expect(suggestions).not.toContain('');
      expect(new Set(suggestions).size).toBe(suggestions.length);
      expect(suggestions.length).toBeLessThanOrEqual(25);
    }),
    RUNS,
  );
});
