import { LIMITS, type Shape } from '../../../engine/rules.js';
import type { Score } from '../../../engine/score.js';
import type { RowsFault } from '../../../engine/typing/rows/read-rows.js';
import { type Look, lookFor } from '../../kit/look.js';
import { scoreText, shortScore } from '../../kit/marks.js';
import { plain } from '../../kit/text.js';
import { codeFault } from '../../screens/code-fault.js';
import { exampleRows } from './rows-form.js';

const EXAMPLE: Score = { black: 1, white: 2 };

/** Explains why typed rows were refused. `impossible` explains a score that no code can earn. */
export function rowsFault(
  look: Look,
  fault: RowsFault,
  impossible: (score: Score, shape: Shape) => string,
): string {
  const { t } = look;
  const inRow = (row: number, cause: string): string =>
    `${t('rows.inRow', { row: row + 1 })}\n${cause}`;
  const examples = { short: shortScore(look, EXAMPLE), long: scoreText(look, EXAMPLE) };
  switch (fault.kind) {
    case 'no-rows':
      return t('rows.none', { example: exampleRows(look, '; ') });
    case 'two-widths':
      return t('rows.twoWidths');
    case 'too-long':
      return t('rows.tooLong', { limit: fault.limit, example: exampleRows(look, '; ') });
    case 'too-many-rows':
      return t('rows.tooMany', { count: fault.count, most: fault.most });
    case 'too-many-codes':
      return t('rows.tooManyCodes', { codes: fault.codes, most: fault.most });
    case 'no-score':
      return inRow(fault.row, t('rows.noScore', examples));
    case 'half-score':
      return inRow(fault.row, t('rows.halfScore', { word: plain(fault.word), ...examples }));
    case 'two-scores':
      return inRow(fault.row, t('rows.twoScores', { word: plain(fault.word), ...examples }));
    case 'bad-width':
      return inRow(fault.row, t('rows.badWidth', { count: fault.count, ...LIMITS.pegs }));
    case 'bad-guess':
      return inRow(fault.row, codeFault(lookFor(look, fault.shape), fault.fault, fault.shape));
    case 'bad-score':
      return inRow(fault.row, impossible(fault.score, fault.shape));
  }
}
