import { describe, expect, test } from 'vitest';
import {
  checkChoices,
  checkCommands,
  checkMessage,
  checkModal,
} from '../../src/playground/discord/stand-in.js';
import { button, MENU, MODAL, row, TOY_COMMANDS } from './toy-bot.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const x = (length) => 'x'.repeat(length);
const thai = (length) => 'ก'.repeat(length);
const text = (content) => ({ type: 10, content });
const inRow = (...controls) => ({ components: [row(...controls)] });
const select = (...values) => ({
  type: 3,
  custom_id: 's',
  options: values.map((value) => ({ label: value, value })),
});
const V2 = 32768;

describe('a message', () => {
  test.each([
    ['with every control', MENU],
    ['of 2000 characters', { content: x(2000) }],
    ['of 6000 in embeds', { embeds: [{ description: x(4096) }, { description: x(1904) }] }],
    ['of 10,170 bytes', { embeds: [{ description: thai(3390) }] }],
    ['of five full rows', { components: many(5, (r) => row(...many(5, (b) => button(r + b)))) }],
    ['of 199 emoji', { content: '🔴'.repeat(199) }],
    ['with an emoji for a label', inRow(button('a', { label: undefined, emoji: { name: '◀️' } }))],
    ['in V2', { flags: V2, components: [text(x(4000))] }],
    ['quoting a foreign emoji', { content: '`<:a:1>` \\<:a:1>' }],
  ])('%s passes', (_, payload) => {
    expect(checkMessage(payload, { emojiIds: new Set() })).toEqual([]);
  });

  test.each([
    ['content', { content: x(2001) }],
    ['content', { content: '😀'.repeat(1001) }],
    ['empty', { content: ' ' }],
    ['embeds.0.colour: unknown key', { embeds: [{ title: 'a', colour: 1 }] }],
    ['over 6000', { embeds: [{ description: x(4096) }, { description: x(1905) }] }],
    ['10171 bytes', { content: 'x', embeds: [{ description: thai(3390) }] }],
    [
      '10171 bytes',
      { embeds: [{ description: thai(3090) }], ...inRow(select(thai(99), thai(51))) },
    ],
    ['an embed is empty', { embeds: [{}] }],
    ['components.0.components.0.label', inRow(button('a', { label: x(81) }))],
    ['components.0.components', inRow(...many(6, button))],
    ['6 rows', { components: many(6, (id) => row(button(id))) }],
    ['repeated custom_id', inRow(button('a'), button('a', { disabled: true }))],
    ['repeated value', inRow(select('a', 'a'))],
    ['row to itself', inRow(select('a'), button('b'))],
    ['needs a custom_id', inRow({ type: 2, style: 1, label: 'a' })],
    ['needs a label', inRow({ type: 2, style: 1, custom_id: 'a' })],
    ['link button', inRow(button('a', { style: 5, url: 'https://example.com' }))],
    ['invalid emoji', inRow(button('a', { emoji: { name: '●' } }))],
    ['unknown emoji 1', inRow(button('a', { emoji: { id: '1', name: 'peg' } }))],
    ['unknown emoji 1', { content: '<:peg:1>' }],
    ['200 emoji', { content: '🔴'.repeat(200) }],
    ['names no attached file', { embeds: [{ image: { url: 'attachment://a.png' } }] }],
    ['cannot set', { content: 'a', flags: 2 }],
    ['V2 needs its flag', { components: [text('a')] }],
    ['V2 rules out', { flags: V2, content: 'a', components: [text('a')] }],
    ['over 4000', { flags: V2, components: [text(x(4000)), text('x')] }],
    ['over 40', { flags: V2, components: [{ type: 17, components: many(40, text) }] }],
  ])('is refused: %s', (problem, payload) => {
    expect(checkMessage(payload, { emojiIds: new Set() }).join()).toContain(problem);
  });
});

test('a modal has at most five fields and a short title', () => {
  const field = (id) => ({ type: 18, label: id, component: { type: 4, style: 1, custom_id: id } });
  expect(checkModal({ ...MODAL, components: many(5, field) })).toEqual([]);
  expect(checkModal({ ...MODAL, components: many(6, field) }).join()).toContain('over 5');
  expect(checkModal({ ...MODAL, components: [field('a'), field('a')] }).join()).toContain(
    'repeated',
  );
  expect(checkModal({ ...MODAL, title: x(46) }).join()).toContain('title');
});

test('suggestions are at most 25, of 100 characters', () => {
  const choice = (value) => ({ name: 'a', value });
  expect(checkChoices({ choices: many(25, () => choice(x(100))) })).toEqual([]);
  expect(checkChoices({ choices: many(26, choice) })).toHaveLength(1);
  expect(checkChoices({ choices: [choice(x(101))] }).join()).toContain('value');
  expect(checkChoices({ choices: [choice(1)] }).join()).toContain('value');
});

describe('commands', () => {
  const command = (name, more = {}) => ({ name, description: 'd', ...more });
  const option = (name, more = {}) => command(name, { type: 3, ...more });
  const taking = (...options) => [command('a', { options })];
  const choices = many(25, (value) => ({ name: x(100), value }));

  test('pass, with permissions as a string', () => {
    expect(checkCommands(TOY_COMMANDS)).toEqual([]);
  });

  test.each([
    ['invalid name "Start"', [command('Start')]],
    ['invalid name "a b"', [command('a', { name_localizations: { de: 'a b' } })]],
    ['unknown locale "es"', [command('a', { description_localizations: { es: 'd' } })]],
    ['needs a description', [{ name: 'a' }]],
    ['description', [command('a', { description: x(101) })]],
    ['repeated name "a"', [command('a'), command('a')]],
    ['repeated name "b"', taking(option('b'), option('c', { name_localizations: { de: 'b' } }))],
    ['must come first', taking(option('b'), option('c', { required: true }))],
    ['rules out choices', taking(option('b', { autocomplete: true, choices }))],
    ['over 8000', taking(...many(4, (name) => option(name, { choices })))],
    ['101 slash commands', many(101, command)],
  ])('are refused: %s', (problem, payload) => {
    expect(checkCommands(payload).join()).toContain(problem);
  });
});
