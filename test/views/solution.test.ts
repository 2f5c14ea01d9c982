import { expect, test } from 'vitest';
import { LEVELS } from '../../src/engine/rules.js';
import { LANGUAGES } from '../../src/i18n/catalogues.js';
import { translatorFor } from '../../src/i18n/translator.js';
import { deductions } from '../../src/solver/coach/deductions/deduce.js';
import { deductionLines } from '../../src/views/deductions/arguments.js';
import { asSent } from '../../src/views/kit/as-sent.js';
import { withinLimits } from '../../src/views/kit/limits.js';
import { lookFor } from '../../src/views/kit/look.js';
import { solutionMessage } from '../../src/views/modes/riddle/solution.js';
import { positionsOf } from '../solver/coach/positions.js';

const rules = LEVELS.expert;
const lookIn = (language, theme) =>
  lookFor({ t: translatorFor(language), theme, emoji: new Map() }, rules);

test('a solution of the longest steps fits its pages in every language', () => {
  const positions = positionsOf(rules, 6, 1);
  const { rows: clues } = positions.find(({ rows }) => rows.length === 7);
  const lengthOf = (step) => deductionLines(lookIn('en', 'text'), clues, step).join().length;
  const steps = positions
    .flatMap((position) => Array.from(deductions(position), ({ step }) => step))
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .slice(0, 12);
  const solution = {
    board: { id: 1, clues, rules, ending: { code: '12345' } },
    steps,
    solved: true,
  };
  for (const language of LANGUAGES) {
    for (const theme of ['classic', 'text']) {
      for (const page of [0, 1, steps.length]) {
        const message = solutionMessage(lookIn(language, theme), solution, page);
        expect(withinLimits(asSent(message)), `${language} ${theme} ${page}`).toBe(true);
      }
    }
  }
});
