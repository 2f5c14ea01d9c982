import { readFileSync, writeFileSync } from 'node:fs';
import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { commandDefinitions } from '../commands/index.js';

const PAGE = 'docs/commands.md';

function valuesOf(option: APIApplicationCommandOption): string {
  if ('choices' in option && option.choices) {
    return option.choices.map(({ value }) => `\`${value}\``).join(', ');
  }
  switch (option.type) {
    case ApplicationCommandOptionType.Integer:
      return `${option.min_value} to ${option.max_value}`;
    case ApplicationCommandOptionType.Boolean:
      return 'true or false';
    case ApplicationCommandOptionType.Channel:
      return 'a channel';
    case ApplicationCommandOptionType.Role:
      return 'a role';
    case ApplicationCommandOptionType.User:
      return 'a member';
    default:
      return 'autocomplete' in option && option.autocomplete ? 'text, with suggestions' : 'text';
  }
}

function sectionOf(command: RESTPostAPIChatInputApplicationCommandsJSONBody): string {
  const summary = [
    `${command.description}.`,
    !command.contexts?.includes(InteractionContextType.BotDM) &&
      (command.contexts?.includes(InteractionContextType.PrivateChannel)
        ? 'In servers and group DMs only.'
        : 'In servers only.'),
    command.default_member_permissions && 'Needs Manage Server.',
  ];
  const rows = (command.options ?? []).map((option) => {
    const name = `\`${option.name}\`${option.required ? ' (required)' : ''}`;
    return `| ${name} | ${valuesOf(option)} | ${option.description} |`;
  });
  const table =
    rows.length > 0 && ['| Option | Takes | Meaning |', '|---|---|---|', ...rows].join('\n');
  return [`## /${command.name}`, summary.filter(Boolean).join(' '), table]
    .filter(Boolean)
    .join('\n\n');
}

const page = `${[
  '# Command reference',
  'Generated from the command definitions by `npm run reference`. [Playing](playing.md) has the rules.',
  ...commandDefinitions().map(sectionOf),
].join('\n\n')}\n`;

if (!process.argv.includes('--check')) {
  writeFileSync(PAGE, page);
} else if (readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n') !== page) {
  console.error(`${PAGE} is stale. Run: npm run reference`);
  process.exitCode = 1;
}
