import type { Choice, Definition } from '../discord/shapes.js';
import { candidatesOf, describe, type Entry, type Line, parseLine } from './command-line.js';

export interface Suggestion {
  readonly label: string;
  readonly detail: string;
  /** The whole line, once this is taken. */
  readonly line: string;
}

export function openingOf({ name, options }: Definition): string {
  return options?.[0]?.required ? `/${name} ${options[0].name}:` : `/${name} `;
}

function commandsFor(
  text: string,
  commands: readonly Definition[],
  language: string,
): Suggestion[] {
  const typed = text.slice(1).toLowerCase();
  return commands
    .filter(({ name }) => name.includes(typed))
    .sort((a, b) => Number(b.name.startsWith(typed)) - Number(a.name.startsWith(typed)))
    .map((c) => ({ label: `/${c.name}`, detail: describe(c, language), line: openingOf(c) }));
}

function filled(text: string, { option, start, named }: Entry, value: unknown): string {
  return `${text.slice(0, start)}${named ? '' : `${option.name}:`}${value}`;
}

function valuesFor(text: string, entry: Entry, language: string): Suggestion[] {
  const typed = entry.text.trimStart().toLowerCase();
  if (!entry.named && !typed) return [];
  return candidatesOf(entry.option, language)
    .filter((c) => [c.label, c.typed].some((name) => name.toLowerCase().includes(typed)))
    .filter((c) => !typed.endsWith(' ') || typed.trim() !== c.typed.toLowerCase())
    .map((c) => ({ label: c.label, detail: '', line: `${filled(text, entry, c.typed)} ` }));
}

function optionsFor(text: string, { command, entries }: Line, language: string): Suggestion[] {
  const word = /\s(\S*)$/.exec(text)?.[1] ?? '';
  const before = text.slice(0, text.length - word.length);
  if (before.trimEnd().endsWith(':')) return [];
  const taken = entries.filter(
    (entry) => entry.named || text.slice(entry.start, before.length).trim(),
  );
  return (command.options ?? [])
    .filter((option) => !taken.some((entry) => entry.option === option))
    .filter(({ name }) => name.startsWith(word.toLowerCase()))
    .map((o) => ({ label: o.name, detail: describe(o, language), line: `${before}${o.name}:` }));
}

/** What may come next in a typed line. `offered` is the bot's own autocomplete for it. */
export function suggest(
  text: string,
  commands: readonly Definition[],
  language: string,
  offered: readonly Choice[],
): Suggestion[] {
  if (!text.startsWith('/')) return [];
  const line = parseLine(text, commands);
  if (!line || text.length <= line.command.name.length + 1) {
    return commandsFor(text, commands, language);
  }
  const entry = line.entries.at(-1);
  if (!entry) return [];
  return [
    ...offered.map(({ name, value }) => ({
      label: name,
      detail: '',
      line: filled(text, entry, value),
    })),
    ...valuesFor(text, entry, language),
    ...optionsFor(text, line, language),
  ];
}
