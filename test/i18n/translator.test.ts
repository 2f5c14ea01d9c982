import { expect, test } from 'vitest';
import { translatorFor } from '../../src/i18n/translator.js';

test('a text asked for again follows its language and its numbers', () => {
  const [english, german] = [translatorFor('en'), translatorFor('de')];
  for (let time = 0; time < 2; time++) {
    expect(english('board.left', { guesses: 10 })).toBe('10 guesses left.');
    expect(german('board.left', { guesses: 10 })).toBe('Noch 10 Versuche.');
    expect(english('board.left', { guesses: 1 })).toBe('**Last guess!**');
  }
});

test('the same numbers under other names are another text', () => {
  const t = translatorFor('en');
  expect(t('picture.board', { pegs: 4, played: 5, guesses: 10 })).toContain('4 pegs, with 5 of 10');
  expect(t('picture.board', { played: 4, pegs: 5, guesses: 10 })).toContain('5 pegs, with 4 of 10');
});
