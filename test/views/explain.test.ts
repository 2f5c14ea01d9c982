import { expect, test } from 'vitest';
import { translatorFor } from '../../src/i18n/translator.js';
import { lookFor } from '../../src/views/kit/look.js';
import { explanation } from '../../src/views/screens/explain.js';

const look = lookFor({ t: translatorFor('en'), theme: 'text' }, { colours: 6 });

test.each([
  [
    '1234',
    '4444',
    0,
    'Slot 1, blue: the code has only one of this colour, and it is already counted for slot 4. No key.',
  ],
  [
    '1244',
    '4444',
    1,
    'Slot 2, blue: the code has only 2 of this colour, and they are already counted for slots 3 and 4. No key.',
  ],
  [
    '1234',
    '4415',
    1,
    'Slot 2, blue: the code has only one of this colour, and it is already counted for slot 1. No key.',
  ],
  ['1234', '4415', 3, 'Slot 4, white: not in the code. No key.'],
])('under %s, a peg of %s without a key says why', (code, guess, slot, line) => {
  expect(explanation(look, code, guess)[slot]).toBe(line);
});
