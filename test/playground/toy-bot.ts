import { Client } from 'discord.js';

export const TOY_COMMANDS = [
  {
    name: 'echo',
    description: 'Says it back',
    description_localizations: { de: 'Sagt es zurück' },
    options: [
      { type: 3, name: 'text', description: 'What to say', required: true, autocomplete: true },
    ],
  },
  {
    name: 'order',
    description: 'Orders a drink',
    options: [
      {
        type: 3,
        name: 'size',
        description: 'How large',
        required: false,
        choices: [
          { name: 'Small cup', value: 'small' },
          { name: 'Large cup', value: 'large' },
        ],
      },
      { type: 4, name: 'sugars', description: 'How sweet', min_value: 0, max_value: 3 },
      { type: 5, name: 'milk', description: 'With milk' },
      { type: 6, name: 'for', description: 'Who gets it' },
    ],
  },
  { name: 'menu', description: 'Shows every control' },
  { name: 'admin', description: 'For managers', default_member_permissions: '32', contexts: [0] },
];

export const row = (...components) => ({ type: 1, components });
export const button = (id, more = {}) => ({ type: 2, style: 2, custom_id: id, label: id, ...more });

export const MODAL = {
  custom_id: 'note',
  title: 'Leave a note',
  components: [
    {
      type: 18,
      label: 'Note',
      component: { type: 4, style: 1, custom_id: 'text', max_length: 20 },
    },
  ],
};

const COLOURS = { Red: '🔴', Yellow: '🟡', Green: '🟢', Blue: '🔵' };

export const slot = (number, preset?, more = {}) => ({
  type: 18,
  label: `Slot ${number}`,
  component: {
    type: 3,
    custom_id: `slot${number}`,
    options: Object.entries(COLOURS).map(([label, name]) => ({
      label,
      value: label.toLowerCase(),
      emoji: { name },
      default: label === preset,
    })),
    ...more,
  },
});

export const form = (content = '**So far**\n`01` 🔴🟡🟢🔵\n-# 9 guesses left') => ({
  custom_id: 'pick',
  title: 'Pick your guess',
  components: [
    { type: 10, content },
    slot(1, 'Green'),
    slot(2),
    slot(3, 'Red', { required: false }),
    {
      type: 18,
      label: 'Note',
      component: { type: 4, style: 1, custom_id: 'text', value: 'ready' },
    },
  ],
});

export const MENU = {
  content: 'Menu',
  components: [
    row(button('Tea'), button('Note'), button('Closed', { disabled: true })),
    row({
      type: 3,
      custom_id: 'cake',
      placeholder: 'Pick a cake',
      options: [
        { label: 'Lemon', value: 'lemon' },
        { label: 'Plum', value: 'plum', description: 'In season' },
      ],
    }),
    row({ type: 5, custom_id: 'guest', placeholder: 'Pick a guest' }),
  ],
};

/** The real discord.js client, logged in to a stand-in. */
export async function startToyBot({ apiUrl, token }, onInteraction, options = {}) {
  const client = new Client({ intents: [], rest: { api: apiUrl }, ...options });
  client.on('interactionCreate', onInteraction);
  const ready = new Promise((resolve) => client.once('clientReady', resolve));
  await client.login(token);
  await ready;
  await client.rest.put(`/applications/${client.application.id}/commands`, { body: TOY_COMMANDS });
  return client;
}
