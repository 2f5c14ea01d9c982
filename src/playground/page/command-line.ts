import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { ROLES } from '../discord/cast.js';
import type { Definition } from '../discord/shapes.js';
import { PLAYERS, SERVER_CHANNELS, type Values } from '../protocol.js';

/** One option's stretch of the typed line. */
export interface Entry {
  readonly option: Definition;
  readonly text: string;
  /** Where its value starts in the line. */
  readonly start: number;
  /** False for the text straight after the command, which fills the first free option. */
  readonly named: boolean;
}

export interface Line {
  readonly command: Definition;
  readonly entries: readonly Entry[];
  /** Text after the command that no option is left to take. */
  readonly stray: string;
}

interface Candidate {
  readonly label: string;
  readonly value: Values[string];
  /** As it is written in the line. */
  readonly typed: string;
}

/** Every command that can be run, a subcommand under its whole name. */
export function runnable(commands: readonly Definition[]): Definition[] {
  return commands.flatMap((command) => {
    const inner = (command.options ?? []).filter(({ type = 0 }) => type <= Type.SubcommandGroup);
    if (inner.length === 0) return [command];
    return runnable(inner).map((sub) => ({ ...sub, name: `${command.name} ${sub.name}` }));
  });
}

function localized(texts: Definition['name_localizations'], language: string): string | undefined {
  return texts?.[language] ?? (language === 'es-419' ? texts?.['es-ES'] : undefined) ?? undefined;
}

export function describe(part: Definition, language: string): string {
  return localized(part.description_localizations, language) ?? part.description ?? '';
}

/** The values that an option is limited to, if it is. */
export function candidatesOf({ type, choices = [] }: Definition, language: string): Candidate[] {
  if (type === Type.User) {
    return PLAYERS.map(({ id, name }) => ({ label: name, value: { user: id }, typed: `@${name}` }));
  }
  if (type === Type.Channel) {
    return SERVER_CHANNELS.filter(({ parentId }) => !parentId).map(({ id, name = '' }) => ({
      label: name,
      value: { channel: id },
      typed: `#${name}`,
    }));
  }
  if (type === Type.Role) {
    return ROLES.map(({ id, name }) => ({ label: name, value: { role: id }, typed: `@${name}` }));
  }
  if (type === Type.Boolean) {
    return [true, false].map((value) => ({
      label: value ? 'True' : 'False',
      value,
      typed: `${value}`,
    }));
  }
  return choices.map(({ name, name_localizations, value }) => ({
    label: localized(name_localizations, language) ?? name,
    value,
    typed: String(value),
  }));
}

/** Reads `/name text option:text …`. Undefined where it names no command. */
export function parseLine(line: string, commands: readonly Definition[]): Line | undefined {
  const spaced = `${line.toLowerCase().replace(/\s/g, ' ')} `;
  const command = commands.find(({ name }) => spaced.startsWith(`/${name} `));
  if (!command) return undefined;
  const free = new Map((command.options ?? []).map((option) => [option.name, option]));
  const marks = [...line.matchAll(/\s([^\s:]+):/g)].flatMap(({ 0: mark, 1: name = '', index }) => {
    const option = free.get(name.toLowerCase());
    free.delete(name.toLowerCase());
    return option ? [{ option, index, start: index + mark.length }] : [];
  });
  const entries = marks.map(({ option, start }, position) => {
    return { option, start, text: line.slice(start, marks[position + 1]?.index), named: true };
  });
  const start = command.name.length + 2;
  const text = line.slice(start, marks[0]?.index);
  const [option] = free.values();
  if (!option || (marks.length > 0 && !text.trim()))
    return { command, entries, stray: text.trim() };
  return { command, entries: [{ option, start, text, named: false }, ...entries], stray: '' };
}

/** A value that does not fit stays text, for the stand-in to refuse with its reason. */
function readValue({ option, text }: Entry, language: string): Values[string] {
  const typed = text.trim();
  const match = candidatesOf(option, language).find((candidate) =>
    [candidate.typed, candidate.label].some((name) => name.toLowerCase() === typed.toLowerCase()),
  );
  if (match) return match.value;
  const numeric = option.type === Type.Integer || option.type === Type.Number;
  return numeric && Number.isFinite(Number(typed)) ? Number(typed) : typed;
}

export function valuesOf(entries: readonly Entry[], language: string): Values {
  const filled = entries.filter(({ text }) => text.trim());
  return Object.fromEntries(filled.map((entry) => [entry.option.name, readValue(entry, language)]));
}
