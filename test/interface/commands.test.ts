import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
} from 'discord-api-types/v10';
import { expect, test } from 'vitest';

import { commandDefinitions } from '../../commands/index.js';

function optionLine(option) {
  const { name, type, required, autocomplete, choices, min_value, max_value } = option;
  const facts = [
    ApplicationCommandOptionType[type],
    required && 'required',
    autocomplete && 'autocomplete',
    choices?.map(({ value }) => value).join(' | '),
    min_value !== undefined && `from ${min_value}`,
    max_value !== undefined && `to ${max_value}`,
    option.min_length !== undefined && `at least ${option.min_length} characters`,
    option.max_length !== undefined && `at most ${option.max_length} characters`,
  ];
  return `  ${name}: ${facts.filter(Boolean).join(', ')}`;
}

// Players have these in their fingers. Lines may be added to the snapshot, and none may change.
test('the commands, their options and their choices are as released', async () => {
  const lines = commandDefinitions().flatMap((command) => {
    const { name, contexts, default_member_permissions: needs, options } = command;
    const anywhere = command.integration_types.includes(ApplicationIntegrationType.UserInstall);
    const inGroups = contexts.includes(InteractionContextType.PrivateChannel);
    const places = contexts
      .filter((context) => context !== InteractionContextType.PrivateChannel)
      .map((context) => InteractionContextType[context])
      .join(', ');
    return [
      `/${name} in ${places}${needs ? `, permissions ${needs}` : ''}`,
      ...(anywhere ? [`  (for user installs too${inGroups ? ', and in other DMs' : ''})`] : []),
      ...options.map(optionLine),
    ];
  });
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('released/commands.txt');
});
