import { expect, test } from 'vitest';
import { LEVELS } from '../../src/engine/rules.js';
import { translatorFor } from '../../src/i18n/translator.js';
import { lookFor } from '../../src/views/kit/look.js';
import { shownLines } from '../../src/views/screens/known.js';

const look = lookFor({ t: translatorFor('en'), theme: 'text' }, LEVELS.normal);
const linesOf = (facts) => shownLines(look, LEVELS.normal, facts).slice(1);
const out = (...pegs) => pegs.map((peg) => ({ kind: 'out', peg }));

test('a slot with one colour left is not named before the step that names it', () => {
  const facts = [...out(1, 2, 3, 4), { kind: 'not', slot: 0, peg: 5 }];
  expect(linesOf(facts)).toEqual([
    'Not in the code: red, yellow, green and blue.',
    'Slot 1 is not white.',
  ]);
  expect(linesOf([...facts, { kind: 'is', slot: 0, peg: 6 }]).at(-1)).toBe('Slot 1 is black.');
});

test('a fact that a later one covers is left out', () => {
  const facts = [
    { kind: 'not', slot: 1, peg: 1 },
    { kind: 'in', peg: 2, count: 1 },
    { kind: 'in', peg: 3, count: 1 },
    ...out(1),
    { kind: 'is', slot: 3, peg: 2 },
    { kind: 'in', peg: 3, count: 2 },
  ];
  expect(linesOf(facts)).toEqual([
    'Not in the code: red.',
    'green is in the code at least 2 times.',
    'Slot 4 is yellow.',
  ]);
});
