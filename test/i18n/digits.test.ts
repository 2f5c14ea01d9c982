import { afterAll, expect, test } from 'vitest';
import { COLOURS } from '../../src/engine/code.js';
import { THEMES } from '../../src/engine/settings.js';
import { createSolver } from '../../src/solver/solver.js';
import { openStage, remembering } from './stage.js';
import { playDigitBoards } from './tour-digit-boards.js';

const names = Object.values(COLOURS).map(({ name }) => name);
const emoji = Object.values(COLOURS).map(({ emoji }) => emoji);
const OF_COLOURS = RegExp(
  `\\b(colou?r\\w*|pegs?|key(s|ed)?|${names.join('|')}|blacks|whites|\\d+w)\\b|${emoji.join('|')}|[◾◽❔]|<:`,
  'iu',
);
/** An `a` among digits or empty slots, or set apart as a digit is. The digit 0 is never `10`. */
const STORED_FORM =
  /\da|a\d|[`[]a[`\]_ ]|_ ?a|\d a [\d_]|\d,? a\b[,.`]|\ba, \d|^a$|: a$|`10`|undefined|NaN/m;

/** Fields that Discord does not show. */
const UNSHOWN = ['custom_id', 'value', 'live', 'url', 'data', 'drawing'];

function shownIn(part, field = ''): string[] {
  if (typeof part === 'string') return [part];
  if (typeof part !== 'object' || part === null) return [];
  const isField = field === 'fields' || part.custom_id === 'code';
  return Object.entries(part).flatMap(([name, inner]) =>
    UNSHOWN.includes(name) && !(name === 'value' && isField)
      ? []
      : shownIn(inner, Array.isArray(part) ? field : name),
  );
}

test.each([
  'a123',
  '12a_',
  '1 a _',
  '_ a _',
  '[a]12',
  '1, a, 3',
  'a, 1, 2',
  'Slot 1: a',
  'a',
  'no `a`',
  'no `10`',
])('the stored form would be noticed in "%s"', (leak) => expect(leak).toMatch(STORED_FORM));

const real = createSolver({ strategiesDir: 'none', warn: () => {} });
const solver = remembering(real);
afterAll(() => real.close());

test.each(THEMES)(
  'in the %s theme, boards of digits show and speak of digits alone',
  async (theme) => {
    const stage = await openStage('en', theme, solver);
    const { table } = stage;
    const { deliver } = table;
    const lines = new Set<string>();
    table.deliver = async (incoming) => {
      const answer = await deliver(incoming);
      const seen = [answer, ...answer.followUps].map((each) => ({ ...each, incoming }));
      const live = seen.filter(({ message }) => message.live);
      const redrawn = live.flatMap((each) => [table.redraw(each), table.redraw(each, true)]);
      const messages = seen.map(({ message }) => message);
      for (const text of shownIn([messages, redrawn, answer.modal, answer.choices])) {
        for (const line of text.split('\n')) lines.add(line);
      }
      return answer;
    };
    await playDigitBoards(stage);

    const said = [...lines];
    const code = theme === 'text' ? '0, 1, 2, 3' : '`0123`';
    expect(said).toContain(`The code was ${code}`);
    expect(said.filter((line) => OF_COLOURS.test(line))).toEqual([]);
    expect(said.filter((line) => STORED_FORM.test(line))).toEqual([]);
  },
);
