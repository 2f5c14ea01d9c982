import { expect, test } from 'vitest';
import { checkModal, PLAYER_2 } from '../../src/playground/discord/stand-in.js';
import { setUp } from './rig.js';
import { form, slot } from './toy-bot.js';

async function opened(modal) {
  const rig = await setUp();
  const opener = rig.player.command('menu');
  await (await rig.arrival(opener)).showModal(modal);
  return { ...rig, submit: (values?) => rig.player.submit(opener, values) };
}

test('a field that is left alone submits its default, and one that is set its value', async () => {
  const { discord, arrival, submit } = await opened(form());
  const read = async (values) => {
    const { fields } = await arrival(submit(values));
    const slots = [1, 2, 3].map((number) => fields.getStringSelectValues(`slot${number}`));
    return [...slots, fields.getTextInputValue('text')];
  };
  expect(await read({ slot2: 'blue' })).toEqual([['green'], ['blue'], ['red'], 'ready']);
  expect(await read({ slot1: ['red'], slot2: 'red', slot3: [], text: 'x' })).toEqual([
    ['red'],
    ['red'],
    [],
    'x',
  ]);
  const { components } = await arrival(submit({ slot2: 'blue' }));
  expect(components.slice(0, 2)).toMatchObject([
    { type: 10, id: 1 },
    { type: 18, id: 2, component: { type: 3, id: 3, values: ['green'] } },
  ]);
  expect(discord.violations).toEqual([]);
});

test('a member cannot submit what the form does not allow', async () => {
  const { submit } = await opened(form());
  expect(() => submit()).toThrow('"slot2" is required');
  expect(() => submit({ slot2: 'pink' })).toThrow('does not offer pink');
  expect(() => submit({ slot2: ['red', 'blue'] })).toThrow('1 to 1 values');
  expect(() => submit({ slot2: 'red', text: '' })).toThrow('"text" is required');
});

test('a form opens with an unknown emoji in its text, but that is a violation', async () => {
  const { discord } = await opened(form('<:peg:123>'));
  expect(discord.violations).toMatchObject([{ problems: ['text: unknown emoji 123'] }]);
});

const short = { type: 4, style: 1, custom_id: 'text', value: 'a', min_length: 2 };
const options = ['a', 'b'].map((value) => ({ label: value, value, default: true }));

test.each([
  [[slot(1, 'Red', { min_values: 0 })], 'required select'],
  [[slot(1, 'Red', { disabled: true })], 'disabled'],
  [[slot(1, 'Red', { options })], 'too many default'],
  [
    [slot(1, 'Red', { options: [{ ...options[0], emoji: { id: '1', name: 'x' } }] })],
    'unknown emoji',
  ],
  [[slot(1), slot(1)], 'repeated custom_id'],
  [[{ type: 1, components: [slot(1).component] }], 'type'],
  [[1, 2, 3, 4, 5, 6].map((number) => slot(number)), 'over 5'],
  [[{ type: 10, content: '🔴'.repeat(200) }], 'over 199'],
  [[{ type: 18, label: 'Note', component: short }], 'under min_length'],
])('faulty form %# names its fault', (components, fault) => {
  expect(checkModal({ ...form(), components }, new Set()).join()).toContain(fault);
});

test('a user is shown a form as they first had it under its id', async () => {
  const { discord, arrival, player } = await opened(form('First'));
  const textShown = async (member, modal) => {
    const opener = member.command('menu');
    await (await arrival(opener)).showModal(modal);
    return (await opener.modal()).components[0].content;
  };
  expect(await textShown(player, form('Second'))).toBe('First');
  expect(await textShown(discord.member(PLAYER_2), form('Second'))).toBe('Second');
  expect(await textShown(player, { ...form('Second'), custom_id: 'other' })).toBe('Second');
});
