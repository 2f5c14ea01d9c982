import { afterAll, expect, test, vi } from 'vitest';
import { COMMANDS, commandDefinitions } from '../../commands/index.js';
import { THEMES } from '../../src/engine/settings.js';
import { catalogueOf, LANGUAGES } from '../../src/i18n/catalogues.js';
import { createSolver } from '../../src/solver/solver.js';
import { ACTIONS, parseId } from '../../src/views/ids/custom-ids.js';
import { EXTREMES } from './extremes.js';
import { openStage, remembering } from './stage.js';
import { TOUR } from './tour.js';

const said = vi.hoisted(() => new Set());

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
  return { ...actual, makeRequest };
});

const real = createSolver({ strategiesDir: 'none', warn: () => {} });
const solver = remembering(real);
afterAll(() => real.close());

/** The table checks every reply against Discord's limits. Returns what was sent to the bot. */
async function travel(language, theme) {
  const stage = await openStage(language, theme, solver);
  const inputs = [];
  const { deliver } = stage.table;
  stage.table.deliver = (incoming) => {
    inputs.push(incoming.input);
    return deliver(incoming);
  };
  for (const chapter of [...TOUR, ...EXTREMES]) await chapter(stage);
  return inputs;
}

test.each(LANGUAGES.flatMap((language) => THEMES.map((theme) => [language, theme])))(
  "every reply in %s, in the %s theme, keeps to Discord's limits",
  async (language, theme) => {
    const inputs = await travel(language, theme);
    const commands = inputs.flatMap((input) => (input.kind === 'command' ? input.name : []));
    const actions = inputs.map((input) => parseId(input.customId ?? '')?.action);
    const names = COMMANDS.map(({ definition }) => definition.name);
    expect(names.filter((name) => !commands.includes(name))).toEqual([]);
    expect(Object.keys(ACTIONS).filter((action) => !actions.includes(action))).toEqual([]);
  },
);

test('every English string is used: delete any other, or let the tour reach it', async () => {
  said.clear();
  await travel('en', 'classic');
  await travel('en', 'text');
  const definitions = JSON.stringify(commandDefinitions());
  const unused = Object.entries(catalogueOf('en')).filter(
    ([key, text]) =>
      !said.has(key) &&
      !/^(language|words)\./.test(key) &&
      !(/^(command|option|choice|category)\./.test(key) && definitions.includes(`"${text}"`)),
  );
  expect(unused.map(([key]) => key)).toEqual([]);
});
