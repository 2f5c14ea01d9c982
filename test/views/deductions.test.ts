import { expect, test } from 'vitest';
import { LEVEL_NAMES, LEVELS } from '../../src/engine/rules.js';
import { translatorFor } from '../../src/i18n/translator.js';
import { deductions, findDeduction } from '../../src/solver/coach/deductions/deduce.js';
import { deductionLines, pointerText } from '../../src/views/deductions/arguments.js';
import { lookFor } from '../../src/views/kit/look.js';
import { positionsOf } from '../solver/coach/positions.js';
import { rowsFor } from '../solver/plain.js';

const lookOn = (shape) => lookFor({ t: translatorFor('en'), theme: 'text' }, shape);
const codeOf = (letters) => [...letters].map((letter) => 'RYGBWK'.indexOf(letter) + 1).join('');

function positionOf(level, code, ...guesses) {
  return { shape: LEVELS[level], rows: rowsFor(codeOf(code), guesses.map(codeOf)) };
}

function stepsIn(position, shown = []) {
  return Array.from(deductions(position, shown), ({ step }) =>
    deductionLines(lookOn(position.shape), position.rows, step).join('\n'),
  );
}

test('a black key that can only be for blue is the reason that blue is in', () => {
  expect(stepsIn(positionOf('normal', 'BYBW', 'BBKG', 'YKKG'))[1]).toBe(
    'Row 1 has 1 black key. You know that the code cannot have black in slot 3 or green in ' +
      'slot 4. Only blue can have earned the key.\n**So the code has blue.**',
  );
});

test('a supposition says what a row would have scored, and counts no codes', () => {
  const steps = stepsIn(positionOf('easy', 'KYBW', 'YRGK', 'KWBG'));
  const supposing = steps.filter((text) => text.startsWith('Suppose'));
  expect(supposing.length).toBeGreaterThan(0);
  for (const text of supposing)
    expect(text).toMatch(/row 2 would have scored|Now check row 2\..* would get/);
  expect(steps.join('\n')).not.toMatch(/\d+ codes/);
});

test('a row that has white, but is missing another, is missing a second white', () => {
  expect(stepsIn(positionOf('normal', 'WGRW', 'BWRW', 'BRGW', 'KBRW'))).toContainEqual(
    expect.stringMatching(/^Row 2 has 3 keys.*has a second white, which the row does not/),
  );
});

test('a row that gives only bounds on counts gives no step', () => {
  expect(findDeduction(positionOf('normal', 'RRBB', 'RRYG'), [])).toMatchObject({
    deduction: null,
    stopsShort: false,
  });
});

test('after another row, the steps go on from those shown', () => {
  const first = findDeduction(positionOf('normal', 'KBGK', 'RRYY'), []).deduction;
  const later = positionOf('normal', 'KBGK', 'RRYY', 'GGBW');
  expect(stepsIn(later, first.facts)).toEqual(stepsIn(later).slice(1));
});

test('rows that have no black key are one step', () => {
  expect(stepsIn(positionOf('normal', 'RYGB', 'YRWW', 'GGBK'))[0].split('\n')).toEqual([
    'Rows 1 and 2 have no black key: none of their pegs is in the right slot.',
    '**So the code cannot have any of these:**',
    '• yellow or green in slot 1',
    '• red or green in slot 2',
    '• white or blue in slot 3',
    '• white or black in slot 4',
  ]);
});

test('two rows are compared by the pegs in which they differ', () => {
  expect(stepsIn(positionOf('normal', 'RYBG', 'RYWK', 'RYWG'))).toContainEqual(
    expect.stringMatching(
      /^Rows 1 and 2 both have red in slot 1, .*only green in slot 4, so it must score\.\n/,
    ),
  );
});

test('a limit on repeats is announced, and then put to use', () => {
  expect(stepsIn(positionOf('normal', 'RYRR', 'GYBG'))).toContainEqual(
    expect.stringMatching(
      /^First, we need to know how many times.*a second green.*would get a white key/s,
    ),
  );
});

test('what rests on a supposition is never said to be known', () => {
  const steps = stepsIn(positionOf('easy', 'KYBW', 'YRGK', 'KWBG'));
  const supposing = steps.filter((text) => text.startsWith('Suppose')).join('\n');
  expect(supposing).toContain('Slot 2 would be green, not white.');
  expect(supposing).toContain('green in slot 2 and nowhere else, so not in slot 4.');
  expect(supposing).not.toContain('You know');
});

test.each(LEVEL_NAMES)('on %s, every step names its pegs in whole sentences', (level) => {
  const look = lookOn(LEVELS[level]);
  const peg = /red|yellow|green|blue|white|black|orange|purple|`\d`/;
  for (const position of positionsOf(LEVELS[level], 4, 3)) {
    for (const { step } of deductions(position)) {
      const lines = deductionLines(look, position.rows, step);
      expect(lines.at(-1)).toMatch(/^\*\*So the code (has|cannot have) /);
      expect(lines.at(-1)).toMatch(peg);
      // A list with nothing in it would leave a gap.
      expect(lines.join('\n')).not.toMatch(/ {2}| [.,]|undefined|NaN|-\d|\d+ codes|×/);
      expect(pointerText(look, step)).not.toContain('So ');
    }
  }
});
