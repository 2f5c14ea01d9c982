import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { COMMANDS, commandDefinitions } from '../../commands/index.js';
import { THEMES } from '../../src/engine/settings.js';
import { catalogueOf, LANGUAGES } from '../../src/i18n/catalogues.js';
import { translatorFor } from '../../src/i18n/translator.js';
import { DRAWN_THEMES, emojiName } from '../../src/pictures/types.js';
import { createSolver } from '../../src/solver/solver.js';
import { ACTIONS, parseId } from '../../src/views/ids/custom-ids.js';
import { controlsOf } from '../support/table.js';
import { BYTE_BUDGET, bytesSent, heaviestName } from './bytes.js';
import { ONLY_LANGUAGE } from './checked.js';
import { EXTREMES } from './extremes.js';
import { longestOf, MEASURES } from './longest.js';
import { openStage, remembering } from './stage.js';
import { TOUR } from './tour.js';

const said = vi.hoisted(() => new Set());
const imposed = vi.hoisted(() => ({ translator: undefined }));

vi.mock('../../src/i18n/translator.js', async (original) => {
  const actual = await original();
  return {
    ...actual,
    translatorFor: (language) => imposed.translator ?? actual.translatorFor(language),
  };
});

// Only the views' calls are noted, and the tests' own look-ups of labels are not.
vi.mock('../../src/bot/request.js', async (original) => {
  const actual = await original();
  const noting = (look) => {
    const t = (key, values) => {
      said.add(key);
      return look.t(key, values);
    };
    return { ...look, t: Object.assign(t, look.t) };
  };
  const makeRequest = (...args) => {
    const request = actual.makeRequest(...args);
    return {
      ...request,
      own: noting(request.own),
      shared: noting(request.shared),
      ownLook: (settings) => noting(request.ownLook(settings)),
      serverLook: (defaults) => noting(request.serverLook(defaults)),
    };
  };
  const lookOfServer = (...args) => noting(actual.lookOfServer(...args));
  return { ...actual, makeRequest, lookOfServer };
});

const real = createSolver({ strategiesDir: 'none', warn: () => {} });
const solver = remembering(real);
const toured = new Set();
afterAll(() => real.close());

/** The drawn themes differ in length only by the names of their emoji. */
const [LONGEST_DRAWN] = DRAWN_THEMES.toSorted(
  (a, b) => emojiName(b, 1).length - emojiName(a, 1).length,
);

/** The table checks every reply against Discord's limits. Returns the buttons of each message. */
async function travel(language, theme, unit = 'characters') {
  const stage = await openStage(language, theme, solver);
  const inputs = [];
  const buttons = new Map();
  const heavy = [];
  const { deliver, player } = stage.table;
  if (unit === 'bytes') {
    stage.table.player = (number, where) =>
      player(number, { ...where, name: heaviestName(number) });
  }
  stage.table.deliver = async (incoming) => {
    inputs.push(incoming.input);
    const answer = await deliver(incoming);
    for (const seen of answer ? [answer, ...answer.followUps] : []) {
      const bytes = bytesSent(seen.message);
      if (bytes > BYTE_BUDGET)
        heavy.push(
          `${bytes} bytes: ${seen.text.slice(0, 40)} ${incoming.input.name ?? incoming.input.customId}`,
        );
      const labels = controlsOf(seen).flatMap(
        ({ label, placeholder }) => label ?? placeholder ?? [],
      );
      buttons.set(labels.join('\n'), [...new Set(labels)]);
    }
    return answer;
  };
  for (const chapter of [...TOUR, ...EXTREMES]) await chapter(stage);

  expect(heavy).toEqual([]);
  toured.add(theme);
  const commands = inputs.flatMap((input) => (input.kind === 'command' ? input.name : []));
  const actions = inputs.map((input) => parseId(input.customId ?? '')?.action);
  const names = COMMANDS.map(({ definition }) => definition.name);
  expect(names.filter((name) => !commands.includes(name))).toEqual([]);
  expect(Object.keys(ACTIONS).filter((action) => !actions.includes(action))).toEqual([]);
  return [...buttons.values()];
}

const TOURS = THEMES.flatMap((theme) =>
  ONLY_LANGUAGE
    ? Object.keys(MEASURES).map((unit) => [ONLY_LANGUAGE, theme, unit])
    : [['en', theme, 'characters']],
);

test.each(TOURS)(
  "every reply in %s, in the %s theme, with names of most %s, keeps to Discord's limits",
  (language, theme, unit) => travel(language, theme, unit),
);

// These tours stand for all languages. `npm run check:language` finds which one is too long.
describe.skipIf(ONLY_LANGUAGE).each(Object.keys(MEASURES))(
  'with the wording of each string that has most %s in any language',
  (unit) => {
    let longest: ReturnType<typeof longestOf>;
    beforeAll(() => {
      const translators = LANGUAGES.map((language) => translatorFor(language));
      longest = longestOf(translators, MEASURES[unit]);
      imposed.translator = longest;
      return () => {
        imposed.translator = undefined;
      };
    });

    test.each([LONGEST_DRAWN, 'text'])(
      "every reply in the %s theme keeps to Discord's limits",
      async (theme) => {
        const alike = (await travel('en', theme, unit)).flatMap((labels) =>
          LANGUAGES.flatMap((language, index) => {
            const worded = labels.map((label) => longest.wordingsOf(label)[index]);
            const twice = worded.filter((label, place) => worded.indexOf(label) < place);
            return twice.map((label) => `${language}: ${label}`);
          }),
        );
        expect([...new Set(alike)], 'controls of one message that share a label').toEqual([]);
      },
    );
  },
);

test.skipIf(ONLY_LANGUAGE)(
  'every English string is used: delete any other, or let the tour reach it',
  async () => {
    // The tours above have noted their strings, unless a filter skipped them.
    for (const theme of ['classic', 'text']) if (!toured.has(theme)) await travel('en', theme);
    const definitions = JSON.stringify(commandDefinitions());
    const unused = Object.entries(catalogueOf('en')).filter(
      ([key, text]) =>
        !said.has(key) &&
        !/^(language|words)\./.test(key) &&
        !(/^(command|option|choice|category)\./.test(key) && definitions.includes(`"${text}"`)),
    );
    expect(unused.map(([key]) => key)).toEqual([]);
  },
);
