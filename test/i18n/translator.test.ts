import { expect, test } from 'vitest';
import { translatorFor, withVariants } from '../../src/i18n/translator.js';

test('a text asked for again follows its language and its numbers', () => {
  const [english, german] = [translatorFor('en'), translatorFor('de')];
  for (let time = 0; time < 2; time++) {
    const turn = { title: 'Normal', row: 1, guesses: 10 };
    expect(english('title.turn', turn)).toBe('Normal · guess 1 of 10');
    expect(german('title.turn', turn)).toBe('Normal · Versuch 1 von 10');
    expect(english('title.turn', { ...turn, row: 2 })).toBe('Normal · guess 2 of 10');
  }
});

test('the same numbers under other names are another text', () => {
  const t = translatorFor('en');
  expect(t('picture.board', { pegs: 4, played: 5, guesses: 10 })).toContain('4 pegs, with 5 of 10');
  expect(t('picture.board', { played: 4, pegs: 5, guesses: 10 })).toContain('5 pegs, with 4 of 10');
});

test('a variant is preferred where there is one, and can be left again', () => {
  const digits = withVariants(translatorFor('en'), 'digits');
  const score = { black: 1, white: 2 };
  expect(digits('score.long', score)).toBe('1 bull, 2 cows');
  expect(digits('button.guess')).toBe('Guess');
  expect(withVariants(digits, 'colours')('score.long', score)).toBe('1 black, 2 white');
});
