import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS } from '../../src/engine/rules.js';
import { scoreGuess } from '../../src/engine/score.js';
import { SIZES, THEMES } from '../../src/engine/settings.js';
import { PERIODS, RANKINGS } from '../../src/engine/standing.js';
import { LANGUAGES } from '../../src/i18n/catalogues.js';
import { ACTIONS, makeId, parseId } from '../../src/views/ids/custom-ids.js';
import { setup, wholeNumber } from '../../src/views/ids/fields.js';
import { ownRows } from '../../src/views/ids/own-rows.js';
import { controlsOf, openTable, UPLOADED } from '../support/table.js';

const SEED = 20_260_304;
const DISCORD_LIMIT = 100;
const WORDS = [
  ...['', ...'012345678', '9'.repeat(15), '9'.repeat(20), '100000000000000002'],
  ...['erase', 'clear', 'black', 'white', 'language', 'theme', 'size', 'level'],
  ...['peg', 'paint', 'pattern', ...PERIODS, ...RANKINGS],
  ...['pick', 'type', 'post', 'ping', '0.0', '12.1', 'gentle', 'tricky', 'fiendish'],
  ...['112210', '112210.134401.352612.146211', Array(7).fill('1234512').join('.')],
  ...['morning', 'night', 'champion'],
  ...['461', '3a0', '681'],
  ...['member-off', 'player-off', 'back', '123456', 'a:b', 'x'.repeat(24), 'x'.repeat(50)],
];

const among = (values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min, max });
const plain = (fields) => fc.record(fields, { noNullPrototype: true });
const number = fc.oneof({ weight: 4, arbitrary: between(0, 9) }, between(0, 10 ** 15 - 1));

const rowsOn = ({ pegs, colours, repeats }) => {
  const row = fc
    .array(among([...'123456789a'.slice(0, colours)]), { minLength: pegs, maxLength: pegs })
    .map((picked) => picked.join(''))
    .map((guess) => ({ guess, score: scoreGuess('123456'.slice(0, pegs), guess) }));
  const clues = fc.array(row, { minLength: 1, maxLength: 12, size: 'max' });
  return plain({ shape: fc.constant({ pegs, colours, repeats }), clues });
};
const SHAPES = [LEVELS.normal, { pegs: 6, colours: 8, repeats: true }, LEVELS.numbers];

const COMPOUNDS = new Map([
  [ownRows, among(SHAPES).chain(rowsOn)],
  [wholeNumber, number],
  [
    setup,
    plain({
      rules: plain({
        pegs: between(0, 9),
        colours: between(0, 9),
        repeats: fc.boolean(),
        guesses: between(0, 13),
      }),
      players: fc.constantFrom('everyone', 'me', 'turns'),
      devious: fc.boolean(),
    }),
  ],
]);

function valuesOf(field) {
  const simple = WORDS.map((word) => field.parse(word)).filter((value) => value !== undefined);
  return COMPOUNDS.get(field) ?? among(simple);
}

const meaning = fc.oneof(
  ...Object.entries(ACTIONS).map(([action, fields]) =>
    plain({ action: fc.constant(action), values: fc.tuple(...fields.map(valuesOf)) }),
  ),
);
const wellFormed = meaning.map(({ action, values }) => makeId(action, ...values));
const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: among([...'*_`~|\\<>@#:{}\n\0\u202e\ud800 ']), maxLength: 40, size: 'max' }),
  fc.tuple(fc.string({ unit: 'grapheme' }), fc.nat(400)).map(([part, n]) => part.repeat(n)),
  among(['-1', '1e3', 'NaN', '1.5', '__proto__', 'constructor', '@everyone', "'; --"]),
);
const mangled = fc
  .tuple(wellFormed, fc.nat(40), fc.nat(3), fc.oneof(among([':', '.', ',', '9', '']), text))
  .map(([id, at, cut, added]) => id.slice(0, at) + added + id.slice(at + cut));

test("every id fits Discord's limit, and parses back to what made it", () => {
  const roundTrip = fc.property(meaning, ({ action, values }) => {
    const id = makeId(action, ...values);
    expect(id.length).toBeLessThanOrEqual(DISCORD_LIMIT);
    expect(parseId(id)).toEqual({ action, values });
  });
  fc.assert(roundTrip, { seed: SEED, numRuns: 5000 });
});

test('any other text is refused, or means something that has an id of its own', () => {
  const total = fc.property(fc.oneof(mangled, text), (id) => {
    const parsed = parseId(id);
    expect(parsed && parseId(makeId(parsed.action, ...parsed.values))).toEqual(parsed);
  });
  fc.assert(total, { seed: SEED, numRuns: 5000 });
});

test('the widest id that parses is within the limit, and a longer one is refused', () => {
  const wide = '9'.repeat(15);
  const widest = `1:restart:${wide}:${wide},${wide},1,${wide}.0.0`;
  expect(parseId(widest)?.action).toBe('restart');
  expect(widest.length).toBeLessThanOrEqual(DISCORD_LIMIT);
  for (const length of [DISCORD_LIMIT + 1, 1_000_000]) {
    expect(parseId('1:keypad:'.padEnd(length, '0'))).toBeUndefined();
  }
});

/** Games 1 to 6: finished, open, daily, solve, devious, a challenge. Then an invitation. */
async function busyTable(options) {
  const table = openTable(options);
  const [host, guest] = [table.moderator(), table.player(2)];
  const aside = (number) => table.moderator({ channelId: `30000000000000090${number}` });
  await host.command('start');
  table.hide('1234');
  for (const code of ['1122', '1234']) await host.guess(code);
  await host.command('start', { level: 'easy' });
  await host.command('daily');
  await host.command('solve');
  await aside(1).command('start', { codemaker: 'devious' });
  await aside(2).submit(await aside(2).command('challenge'), '6543');
  await guest.submit(await guest.command('challenge', { opponent: host.user }), '4321');
  const players = [
    host,
    host,
    host,
    guest,
    aside(1),
    aside(2),
    table.moderator({ serverId: null }),
  ];
  return { table, players };
}

const typed = fc.oneof(
  text,
  fc.stringMatching(/^[0-9]{1,7}$/),
  fc.stringMatching(/^(copy|row|add) ?[0-9]{0,7}$/),
  among([...WORDS, ...THEMES, ...SIZES, ...LANGUAGES, '1234', 'pink', 'dots']),
);
const member = plain({
  id: fc.stringMatching(/^[1-9][0-9]{17}$/),
  name: fc.string({ maxLength: 32 }),
});

// The table holds each reply to Discord's limits, and collects every fault.
test.each([
  ['Unicode pegs', {}, SEED],
  ['its own emoji', { emoji: UPLOADED }, SEED + 1],
])('with %s, any id, choice and text gets a valid reply', async (_, options, seed) => {
  const { table, players } = await busyTable(options);
  const fresh = table.db.serialize();
  const interaction = plain({
    player: fc.nat(players.length - 1),
    id: fc.oneof({ weight: 8, arbitrary: wellFormed }, mangled, text),
    values: fc.array(typed, { maxLength: 2 }),
    people: fc.array(member, { maxLength: 2 }),
    isPrivate: fc.boolean(),
    /** Which control of the reply is used next, with the same values. */
    next: fc.nat(),
  });
  let sentSoFar = 0;
  const answered = fc.asyncProperty(interaction, async (sent) => {
    // Left alone, the games would all be ended or erased early on.
    if (++sentSoFar % 50 === 0) {
      table.db.close();
      writeFileSync(table.path, fresh);
      table.restart();
    }
    const { act } = players[sent.player];
    const answer = await act({ private: sent.isPrivate }, sent.id, sent.values, sent.people);
    if (!parseId(sent.id)) expect(answer).toMatchObject({ kind: 'post', private: true });
    const controls = answer.modal ? [answer.modal] : controlsOf(answer);
    const control = controls[sent.next % controls.length];
    if (control) await act(answer, control.custom_id, sent.values, sent.people);
    expect(table.faults.splice(0)).toEqual([]);
  });
  // A failing case has changed the database, so shrinking it would mislead.
  await fc.assert(answered, { seed, numRuns: 1000, endOnFailure: true });
});
