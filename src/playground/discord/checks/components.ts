import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { problems, repeated } from './schema.js';

interface Emoji {
  readonly id?: string | null;
  readonly name?: string | null;
}

/** Any component, once the schema has passed it. */
export interface Part {
  readonly type: number;
  readonly id?: number;
  readonly custom_id?: string;
  readonly style?: number;
  readonly label?: string;
  readonly url?: string;
  readonly content?: string;
  readonly value?: string;
  readonly emoji?: Emoji;
  readonly disabled?: boolean;
  readonly required?: boolean;
  readonly min_values?: number;
  readonly max_values?: number;
  readonly min_length?: number;
  readonly max_length?: number;
  readonly options?: readonly { value: string; emoji?: Emoji; default?: boolean }[];
  readonly components?: readonly Part[];
  readonly component?: Part;
  readonly accessory?: Part;
}

/** The custom emoji that exist. Left out, any id passes. */
export type EmojiIds = { has(id: string): boolean } | undefined;

// biome-ignore lint/complexity/useRegexLiterals: the compile target has no `v` flag, but Node does
const UNICODE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

export function flatten(parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => [
    part,
    ...flatten([part.components, part.component, part.accessory].flatMap((inner) => inner ?? [])),
  ]);
}

function checkEmoji(emoji: Emoji | undefined, known: EmojiIds): string[] {
  if (!emoji) return [];
  if (emoji.id) return problems([known && !known.has(emoji.id), `unknown emoji ${emoji.id}`]);
  const bare = (emoji.name ?? '').replace(/\uFE0F$/, '');
  const valid = UNICODE_EMOJI.test(bare) || UNICODE_EMOJI.test(`${bare}\uFE0F`);
  return problems([!valid, `invalid emoji "${emoji.name}"`]);
}

function checkButton({ style, custom_id, url, label, emoji }: Part): string[] {
  if (style === ButtonStyle.Premium) return [];
  const link = style === ButtonStyle.Link;
  return problems(
    [!label?.trim() && !emoji, 'a button needs a label or an emoji'],
    [link && (custom_id || !url), 'a link button needs a url and no custom_id'],
    [!link && (!custom_id || url), 'a button needs a custom_id and no url'],
  );
}

function checkOptions({ options, min_values, max_values }: Part, known: EmojiIds): string[] {
  if (!options) return [];
  const most = max_values ?? 1;
  return [
    ...repeated(options.map(({ value }) => value)).map((value) => `repeated value "${value}"`),
    ...options.flatMap(({ emoji }) => checkEmoji(emoji, known)),
    ...problems(
      [most > options.length, 'max_values exceeds the number of options'],
      [(min_values ?? 1) > most, 'min_values exceeds max_values'],
      [options.filter((option) => option.default).length > most, 'too many default options'],
    ),
  ];
}

function checkRow({ components = [] }: Part): string[] {
  const shared = components.length > 1 && components.some((c) => c.type !== ComponentType.Button);
  return problems([shared, 'a select must have its row to itself']);
}

/** The rules that the components of messages and of modals share. */
export function checkComponents(components: readonly Part[], known: EmojiIds): string[] {
  const parts = flatten(components);
  const ids = parts.flatMap((part) => part.custom_id ?? []);
  return [
    ...repeated(ids).map((id) => `repeated custom_id "${id}"`),
    ...parts.flatMap((part) => [
      ...checkEmoji(part.emoji, known),
      ...checkOptions(part, known),
      ...(part.type === ComponentType.Button ? checkButton(part) : []),
      ...(part.type === ComponentType.ActionRow ? checkRow(part) : []),
    ]),
  ].map((problem) => `components: ${problem}`);
}
