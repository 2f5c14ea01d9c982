import { ApplicationCommandUpdateRequestSchema } from 'discord-api-spec/zod';
import { Locale } from 'discord-api-types/v10';
import type { Command, Definition, Localizations } from '../shapes.js';
import { checkSchema, problems, repeated } from './schema.js';

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const LOCALES = new Set<string>(Object.values(Locale));

function wordings(text: string | undefined, translations: Localizations | undefined): string[] {
  return [text, ...Object.values(translations ?? {})].flatMap((wording) => wording ?? []);
}

function longest(text: string | undefined, translations?: Localizations): number {
  return Math.max(0, ...wordings(text, translations).map(({ length }) => length));
}

function sizeOf(part: Definition): number {
  return [
    longest(part.name, part.name_localizations),
    longest(part.description, part.description_localizations),
    ...(part.choices ?? []).map((c) => longest(c.name, c.name_localizations) + `${c.value}`.length),
    ...(part.options ?? []).map(sizeOf),
  ].reduce((sum, size) => sum + size);
}

function checkSiblings(parts: readonly Definition[]): string[] {
  const locales = new Set(parts.flatMap((part) => Object.keys(part.name_localizations ?? {})));
  const clashes = ['', ...locales].flatMap((locale) =>
    repeated(
      parts.flatMap((p) => [...new Set([p.name, p.name_localizations?.[locale] ?? p.name])]),
    ),
  );
  return [...new Set(clashes)].map((name) => `repeated name "${name}"`);
}

function checkPart(part: Definition, parent: string): string[] {
  const options = part.options ?? [];
  const path = `${parent}${part.name}`;
  const locales = [
    part.name_localizations,
    part.description_localizations,
    ...(part.choices ?? []).map((choice) => choice.name_localizations),
  ].flatMap((translations) => Object.keys(translations ?? {}));
  const nested = options.filter(({ type = 0 }) => type <= 2).length;
  const own = [
    ...wordings(part.name, part.name_localizations)
      .filter((name) => !NAME.test(name) || name !== name.toLowerCase())
      .map((name) => `invalid name "${name}"`),
    ...locales.filter((key) => !LOCALES.has(key)).map((key) => `unknown locale "${key}"`),
    ...checkSiblings(options),
    ...problems(
      [!part.description, 'needs a description'],
      [part.autocomplete && part.choices?.length, 'autocomplete rules out choices'],
      [nested > 0 && nested < options.length, 'subcommands cannot stand beside options'],
      [(part.choices ?? []).some(({ value }) => `${value}`.length > 100), 'a value is over 100'],
      [
        options.some((option, index) => option.required && index && !options[index - 1]?.required),
        'required options must come first',
      ],
    ),
  ];
  return [
    ...own.map((problem) => `${path}: ${problem}`),
    ...options.flatMap((option) => checkPart(option, `${path} `)),
  ];
}

function forSchema(command: Command | null): unknown {
  if (!command) return command;
  const permissions = command.default_member_permissions;
  const digits = typeof permissions === 'string' && /^\d+$/.test(permissions);
  return {
    ...command,
    // The docs give permissions as a string of digits, and the spec as an integer.
    default_member_permissions: digits ? Number(permissions) : permissions,
    // A command may be sent back as Discord gave it.
    application_id: undefined,
    version: undefined,
  };
}

/** Everything wrong with the list that is sent to register commands. */
export function checkCommands(payload: unknown): string[] {
  if (!Array.isArray(payload)) return ['body: expected a list of commands'];
  const commands: Command[] = payload;
  const malformed = commands.flatMap((command, index) =>
    checkSchema(ApplicationCommandUpdateRequestSchema, forSchema(command)).map(
      (problem) => `${index}.${problem}`,
    ),
  );
  if (malformed.length > 0) return malformed;
  const slash = commands.filter(({ type }) => (type ?? 1) === 1);
  return [
    ...problems([slash.length > 100, `${slash.length} slash commands, over 100`]),
    ...checkSiblings(slash),
    ...slash.flatMap((command) => [
      ...checkPart(command, '/'),
      ...problems([sizeOf(command) > 8000, `/${command.name}: over 8000 characters in all`]),
    ]),
  ];
}
